def predict_row(tree, row):
    if not isinstance(tree, dict):
        return tree
    return predict_row(tree["yes" if row[tree["feature"]] < tree["cut"] else "no"], row)
