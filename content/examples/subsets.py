def subsets(items, index, chosen):
    if index == len(items):
        print(chosen)
        return 1
    chosen.append(items[index])
    with_it = subsets(items, index + 1, chosen)
    chosen.pop()
    return with_it + subsets(items, index + 1, chosen)
