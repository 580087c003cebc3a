"""Tracing, roughening and measuring a coast. A point is a pair (x, y)."""
from math import dist, sqrt
from typing import NamedTuple

# Headings go clockwise from east, so adding 1 turns right and adding 3 turns left.
DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]

# From a corner, the cell that lies ahead and to the right on each heading.
RIGHT_ROW = [0, 0, -1, -1]
RIGHT_COL = [0, -1, -1, 0]

PEAK = sqrt(3) / 2
MOST_HALVINGS = 5


class Texture(NamedTuple):
    roughness: float
    hurst: float
    passes: int


# The shore alone, without the lakes.
def trace_outline(cells):
    def land_ahead_right(x, y, heading):
        return (y + RIGHT_ROW[heading], x + RIGHT_COL[heading]) in cells

    def land_ahead_left(x, y, heading):
        return land_ahead_right(x, y, (heading + 3) % 4)

    def walk_ring(start, heading):  # :walkRing
        ring = []
        x, y = start
        while True:
            ring.append((x, y))
            x += DX[heading]
            y += DY[heading]  # :forward
            if land_ahead_left(x, y, heading):
                heading = (heading + 3) % 4  # turn left  # :left
            elif not land_ahead_right(x, y, heading):
                heading = (heading + 1) % 4  # turn right  # :right
            if (x, y) == start:
                return ring  # :closed

    row, col = min(cells)
    return walk_ring((col, row), 0)


def between(a, b, share=0.5):
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)


def edges_of(ring):
    return zip(ring, ring[1:] + ring[:1])


def displace_midpoint(a, b, bump):
    x, y = between(a, b)
    dx, dy = b[0] - a[0], b[1] - a[1]
    return (x + bump * dy, y - bump * dx)


def largest_bump(texture, pass_):
    return texture.roughness * 2 ** (-texture.hurst * pass_)


def random_bump(texture, pass_, random):
    u = 2 * random.random() - 1
    return u * largest_bump(texture, pass_)


def roughen_edge(start, end, texture, random):
    passes = texture.passes

    def subdivide(a, b, pass_):  # :subdivide
        if pass_ == passes:  # "pass" is a keyword
            return [a]  # :straight
        bump = random_bump(texture, pass_, random)
        middle = displace_midpoint(a, b, bump)  # :displace
        first = subdivide(a, middle, pass_ + 1)  # :first
        second = subdivide(middle, b, pass_ + 1)  # :second
        return first + second  # :join

    return subdivide(start, end, 0)


def cut_corners(ring):
    return [between(a, b) for a, b in edges_of(ring)]


def koch(a, b, depth):
    if depth == 0:
        return [a]
    left = between(a, b, 1 / 3)
    right = between(a, b, 2 / 3)
    peak = displace_midpoint(left, right, PEAK)
    return (
        koch(a, left, depth - 1)
        + koch(left, peak, depth - 1)
        + koch(peak, right, depth - 1)
        + koch(right, b, depth - 1)
    )


# The last point of segment AB that is `ruler` from `centre`.
def exit_point(centre, ruler, a, b):
    dx, dy, fx, fy = b[0] - a[0], b[1] - a[1], a[0] - centre[0], a[1] - centre[1]
    square, along = dx * dx + dy * dy, fx * dx + fy * dy
    root = sqrt(along * along - square * (fx * fx + fy * fy - ruler * ruler))
    return between(a, b, (root - along) / square)


def walk_dividers(coast, ruler):
    start = coast[0]
    stops = [start]
    foot = behind = start
    for ahead in coast + [start]:
        while dist(foot, ahead) >= ruler:
            foot = behind = exit_point(foot, ruler, behind, ahead)
            stops.append(foot)
        behind = ahead
    length = (len(stops) - 1) * ruler + dist(foot, start)
    return stops, length


def side_of(a, b, p):
    return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])


def segments_cross(a, b, c, d):
    return side_of(a, b, c) * side_of(a, b, d) < 0 and side_of(c, d, a) * side_of(c, d, b) < 0


# Whether the triangle that edge AB sweeps, when its middle moves to `tip`, meets segment CD.
def sweep_meets(a, tip, b, c, d):
    def holds(point):
        sides = [side_of(a, tip, point), side_of(tip, b, point), side_of(b, a, point)]
        return point not in (a, b) and (min(sides) >= 0 or max(sides) <= 0)

    return segments_cross(a, tip, c, d) or segments_cross(tip, b, c, d) or holds(c) or holds(d)


# One pass over one ring. The engine looks only at the edges near each bump, and this at them all.
def guarded_pass(ring, bumps):
    def is_blocked(a, b, bump, nearby):
        tip = displace_midpoint(a, b, 1.2 * bump)
        return any(sweep_meets(a, tip, b, c, d) for c, d in nearby)

    def safe_midpoint(a, b, bump, nearby):
        for tries in range(MOST_HALVINGS + 1):
            if not is_blocked(a, b, bump, nearby):
                return displace_midpoint(a, b, bump)
            bump /= 2
        return between(a, b)

    finer = []
    for index, (a, b) in enumerate(edges_of(ring)):
        rest = ring[index + 1:] + finer + [a]
        finer += [a, safe_midpoint(a, b, bumps[index], list(zip(rest, rest[1:])))]
    return finer
