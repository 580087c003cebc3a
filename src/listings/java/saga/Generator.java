package saga;

/** What java.util.Random does for each draw. */
class Generator {
    static final long MULTIPLIER = 25_214_903_917L;
    static final long INCREMENT = 11;
    static final int STATE_BITS = 48;

    static class Random {
        long state;

        Random(long seed) {
            state = (seed ^ MULTIPLIER) & ((1L << STATE_BITS) - 1);
        }

        int next(int bits) {
            long stirred = state * MULTIPLIER + INCREMENT;
            state = stirred & ((1L << STATE_BITS) - 1);
            return (int) (state >> (STATE_BITS - bits));
        }
    }
}
