"""Spreading with NumPy. A comment that starts with a colon names a line for the player to light."""
import numpy as np


def advance(region, blocked):
    previous = region.copy()  # :copy
    region[:-1, :] |= previous[1:, :]  # :up
    region[1:, :] |= previous[:-1, :]  # :down
    region[:, :-1] |= previous[:, 1:]  # :left
    region[:, 1:] |= previous[:, :-1]  # :right
    region &= ~blocked  # :mask


def spread(seed, blocked):
    region = np.zeros_like(blocked)
    region[seed] = True
    while True:
        area = region.sum()
        advance(region, blocked)
        if region.sum() == area:
            return region


def spread_everywhere(walls):
    regions = []
    blocked = walls.copy()
    while not blocked.all():
        seed = tuple(np.argwhere(~blocked)[0])
        region = spread(seed, blocked)
        regions.append(region)
        blocked |= region
    return regions
