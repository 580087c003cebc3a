def search(depths, wanted, low, high):
    if low > high:
        return -1
    mid = (low + high) // 2
    if depths[mid] == wanted:
        return mid
    if depths[mid] < wanted:
        return search(depths, wanted, mid + 1, high)
    return search(depths, wanted, low, mid - 1)
