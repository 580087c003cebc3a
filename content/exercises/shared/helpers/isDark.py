# Whether no lighthouse in a row above shares a column or a diagonal with this cell.
def is_dark(ocean, row, col):
    for above in range(row):
        gap = row - above
        for other in (col - gap, col, col + gap):
            if 0 <= other < len(ocean[above]) and ocean[above][other] == LIGHT:
                return False
    return True
