package saga;

import static saga.Grid.*;

import java.util.*;

/** Tracing, roughening and measuring a coast. */
class Coast {
    // Headings go clockwise from east, so adding 1 turns right and adding 3 turns left.
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};

    // From a corner, the cell that lies ahead and to the right on each heading.
    static final int[] RIGHT_ROW = {0, 0, -1, -1};
    static final int[] RIGHT_COL = {0, -1, -1, 0};

    static final double PEAK = Math.sqrt(3) / 2;

    record Point(double x, double y) {}

    record Texture(double roughness, double hurst, int passes) {}

    record Walk(List<Point> stops, double length) {}

    static class TraceOutline {
        List<Cell> cells;

        boolean landAheadRight(int x, int y, int heading) {
            return cells.contains(new Cell(y + RIGHT_ROW[heading], x + RIGHT_COL[heading]));
        }

        boolean landAheadLeft(int x, int y, int heading) {
            return landAheadRight(x, y, (heading + 3) % 4);
        }

        List<Point> walkRing(int startX, int startY, int heading) { // :walkRing
            List<Point> ring = new ArrayList<>();
            int x = startX, y = startY;
            do {
                ring.add(new Point(x, y));
                x += DX[heading];
                y += DY[heading]; // :forward
                if (landAheadLeft(x, y, heading)) {
                    heading = (heading + 3) % 4; // turn left // :left
                } else if (!landAheadRight(x, y, heading)) {
                    heading = (heading + 1) % 4; // turn right // :right
                }
            } while (x != startX || y != startY);
            return ring; // :closed
        }
    }

    /** The shore alone, without the lakes. */
    static List<Point> traceOutline(List<Cell> cells) {
        TraceOutline walker = new TraceOutline();
        walker.cells = new ArrayList<>(cells);
        walker.cells.sort((a, b) -> byRowThenCol(a, b));
        return walker.walkRing(walker.cells.get(0).col(), walker.cells.get(0).row(), 0);
    }

    static Point between(Point a, Point b, double share) {
        return new Point(a.x() + (b.x() - a.x()) * share, a.y() + (b.y() - a.y()) * share);
    }

    static double distance(Point a, Point b) {
        double dx = b.x() - a.x(), dy = b.y() - a.y();
        return Math.sqrt(dx * dx + dy * dy);
    }

    static Point displaceMidpoint(Point a, Point b, double bump) {
        Point middle = between(a, b, 0.5);
        double dx = b.x() - a.x(), dy = b.y() - a.y();
        return new Point(middle.x() + bump * dy, middle.y() - bump * dx);
    }

    static double largestBump(Texture texture, int pass) {
        return texture.roughness() * Math.pow(2, -texture.hurst() * pass);
    }

    static double randomBump(Texture texture, int pass, Random random) {
        double u = 2 * random.nextDouble() - 1;
        return u * largestBump(texture, pass);
    }

    static class RoughenEdge {
        Texture texture;
        Random random;

        List<Point> subdivide(Point a, Point b, int pass) { // :subdivide
            if (pass == texture.passes()) {
                return new ArrayList<>(List.of(a)); // :straight
            }
            double bump = randomBump(texture, pass, random);
            Point middle = displaceMidpoint(a, b, bump); // :displace
            List<Point> first = subdivide(a, middle, pass + 1); // :first
            List<Point> second = subdivide(middle, b, pass + 1); // :second
            first.addAll(second);
            return first; // :join
        }
    }

    static List<Point> roughenEdge(Point from, Point to, Texture texture, Random random) {
        RoughenEdge edge = new RoughenEdge();
        edge.texture = texture;
        edge.random = random;
        return edge.subdivide(from, to, 0);
    }

    static List<Point> cutCorners(List<Point> ring) {
        List<Point> cut = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            cut.add(between(ring.get(i), ring.get((i + 1) % ring.size()), 0.5));
        }
        return cut;
    }

    static List<Point> koch(Point a, Point b, int depth) {
        if (depth == 0) return List.of(a);
        Point left = between(a, b, 1.0 / 3);
        Point right = between(a, b, 2.0 / 3);
        Point peak = displaceMidpoint(left, right, PEAK);
        List<Point> curve = new ArrayList<>();
        curve.addAll(koch(a, left, depth - 1));
        curve.addAll(koch(left, peak, depth - 1));
        curve.addAll(koch(peak, right, depth - 1));
        curve.addAll(koch(right, b, depth - 1));
        return curve;
    }

    /** The last point of segment AB that is `ruler` from `centre`. */
    static Point exitPoint(Point centre, double ruler, Point a, Point b) {
        double dx = b.x() - a.x(), dy = b.y() - a.y();
        double fx = a.x() - centre.x(), fy = a.y() - centre.y();
        double square = dx * dx + dy * dy, along = fx * dx + fy * dy;
        double root = Math.sqrt(along * along - square * (fx * fx + fy * fy - ruler * ruler));
        return between(a, b, (root - along) / square);
    }

    static Walk walkDividers(List<Point> coast, double ruler) {
        Point start = coast.get(0);
        List<Point> stops = new ArrayList<>(List.of(start));
        Point foot = start, behind = start;
        for (int i = 1; i <= coast.size(); i++) {
            Point ahead = coast.get(i % coast.size());
            while (distance(foot, ahead) >= ruler) {
                foot = behind = exitPoint(foot, ruler, behind, ahead);
                stops.add(foot);
            }
            behind = ahead;
        }
        double length = (stops.size() - 1) * ruler + distance(foot, start);
        return new Walk(stops, length);
    }
}
