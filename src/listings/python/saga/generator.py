"""The book's random generator, which is Java's, with the method names of Python's own."""
from growing import shuffle

MULTIPLIER = 25_214_903_917
INCREMENT = 11
STATE_BITS = 48
INT_RANGE = 2**31


class Random:
    def __init__(self, seed):
        self.state = (seed ^ MULTIPLIER) % 2**STATE_BITS

    def next(self, bits):
        stirred = self.state * MULTIPLIER + INCREMENT
        self.state = stirred % 2**STATE_BITS
        return self.state >> (STATE_BITS - bits)

    def randrange(self, bound):
        if bound & (bound - 1) == 0:
            return self.next(31) * bound // INT_RANGE
        draw = self.next(31)
        while draw >= INT_RANGE - INT_RANGE % bound:
            draw = self.next(31)
        return draw % bound

    def random(self):
        return (self.next(26) * 2**27 + self.next(27)) / 2**53

    def shuffle(self, items):
        shuffle(items, self)
