# The middle of the edge, pushed sideways by a quarter of its length. A point is [x, y].
def bump(a, b):
    ax, ay = a
    bx, by = b
    return [(ax + bx) / 2 + (by - ay) / 4, (ay + by) / 2 - (bx - ax) / 4]
