def distances(A, B):
    return [[sum((a - b) ** 2) for b in B] for a in A]
