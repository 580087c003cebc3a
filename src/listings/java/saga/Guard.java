package saga;

import static saga.Coast.*;

import java.util.*;

/** Keeping a coast from crossing itself. */
class Guard {
    static final int MOST_HALVINGS = 5;

    static double sideOf(Point a, Point b, Point p) {
        return (b.x() - a.x()) * (p.y() - a.y()) - (b.y() - a.y()) * (p.x() - a.x());
    }

    static boolean segmentsCross(Point a, Point b, Point c, Point d) {
        return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
    }

    static boolean holds(Point a, Point tip, Point b, Point point) {
        if (point == a || point == b) return false;
        double p = sideOf(a, tip, point), q = sideOf(tip, b, point), r = sideOf(b, a, point);
        return (p >= 0 && q >= 0 && r >= 0) || (p <= 0 && q <= 0 && r <= 0);
    }

    static class GuardedPass {
        /** Whether the triangle that the bump sweeps meets the line through `nearby`. */
        boolean isBlocked(Point a, Point b, double bump, List<Point> nearby) {
            Point tip = displaceMidpoint(a, b, 1.2 * bump);
            for (int i = 1; i < nearby.size(); i++) {
                Point c = nearby.get(i - 1), d = nearby.get(i);
                if (segmentsCross(a, tip, c, d) || segmentsCross(tip, b, c, d)) return true;
                if (holds(a, tip, b, d)) return true;
            }
            return false;
        }

        Point safeMidpoint(Point a, Point b, double bump, List<Point> nearby) {
            for (int tries = 0; tries <= MOST_HALVINGS; tries++) {
                if (!isBlocked(a, b, bump, nearby)) return displaceMidpoint(a, b, bump);
                bump /= 2;
            }
            return between(a, b, 0.5);
        }
    }

    /** One pass over one ring. The engine looks only at the edges near each bump, and this at them all. */
    static List<Point> guardedPass(List<Point> ring, double[] bumps) {
        List<Point> finer = new ArrayList<>();
        for (int index = 0; index < ring.size(); index++) {
            Point a = ring.get(index), b = ring.get((index + 1) % ring.size());
            finer.add(a);
            List<Point> rest = new ArrayList<>();
            for (int later = index + 1; later < ring.size(); later++) rest.add(ring.get(later));
            rest.addAll(finer);
            finer.add(new GuardedPass().safeMidpoint(a, b, bumps[index], rest));
        }
        return finer;
    }
}
