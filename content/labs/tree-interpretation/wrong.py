def features_needed(values, share):
    return (values.cumsum() >= share).argmax() + 1
