def forest_mdi(removed):
    return removed.sum(axis=0) / removed.sum()
