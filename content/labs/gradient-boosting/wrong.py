from sklearn.tree import DecisionTreeRegressor


def boost(x, y, x_new, rounds, rate):
    residuals, predicted, staged = y - y.mean(), y.mean(), []
    for _ in range(rounds):
        stump = DecisionTreeRegressor(max_depth=1).fit(x[:, None], residuals)
        predicted = predicted + rate * stump.predict(x_new[:, None])
        staged.append(predicted)
    return staged
