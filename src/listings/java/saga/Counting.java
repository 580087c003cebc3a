package saga;

import static saga.Grid.*;

import java.util.*;

/** Counting along a line, round a pond, and through a doomed search. */
class Counting {
    static final int COUNTED = 2;

    static class MeasureToShore {
        int[][] ocean;

        int cellsToShore(int row, int col) { // :cellsToShore
            if (!isLand(ocean, row, col)) { // :check
                return 0; // :shore
            }
            int rest = cellsToShore(row, col + 1); // :recurse :rest
            return 1 + rest; // :sum
        }
    }

    static int measureToShore(int[][] ocean, Cell start) {
        MeasureToShore walk = new MeasureToShore();
        walk.ocean = ocean;
        return walk.cellsToShore(start.row(), start.col());
    }

    /** A bug, kept for stage 3 to show. */
    static class MeasureWithNoBaseCase {
        int cellsToShore(int row, int col) { // :cellsToShore
            int rest = cellsToShore(row, col + 1); // :recurse :rest
            return 1 + rest; // :sum
        }
    }

    static int measureWithNoBaseCase(Cell start) {
        return new MeasureWithNoBaseCase().cellsToShore(start.row(), start.col());
    }

    static boolean isOpen(int[][] ocean, int row, int col) {
        return inBounds(ocean, row, col) && ocean[row][col] == WATER;
    }

    static class CountByRecursion {
        int[][] ocean;

        int countRoom(int row, int col) { // :countRoom
            if (!isOpen(ocean, row, col)) {
                return 0; // :closed
            }
            ocean[row][col] = COUNTED; // :mark
            int up = countRoom(row - 1, col); // :up
            int left = countRoom(row, col - 1); // :left
            int right = countRoom(row, col + 1); // :right
            int down = countRoom(row + 1, col); // :down
            return 1 + up + left + right + down; // :sum
        }
    }

    static int countByRecursion(int[][] ocean, Cell seed) {
        CountByRecursion count = new CountByRecursion();
        count.ocean = ocean;
        return count.countRoom(seed.row(), seed.col());
    }

    static int countWithQueue(int[][] ocean, Cell seed) { // :countWithQueue
        if (!isOpen(ocean, seed.row(), seed.col())) {
            return 0; // :closed
        }
        List<Cell> queue = new ArrayList<>(List.of(seed)); // :enqueue-seed
        ocean[seed.row()][seed.col()] = COUNTED;
        for (int next = 0; next < queue.size(); next++) {
            Cell cell = queue.get(next); // :visit
            for (int d = 0; d < 4; d++) {
                int row = cell.row() + DR4[d];
                int col = cell.col() + DC4[d];
                if (!isOpen(ocean, row, col)) continue;
                ocean[row][col] = COUNTED;
                queue.add(new Cell(row, col)); // :enqueue
            }
        }
        return queue.size(); // :total
    }

    static int roomAt(int[][] ocean, Cell seed) {
        return countWithQueue(copyOcean(ocean), seed);
    }

    /** A shape is a number with one bit for each cell of the pond. */
    static class DoomedCost {
        List<Cell> pond;
        Map<Integer, Long> remembered = new HashMap<>();

        boolean touches(int shape, Cell cell) {
            for (int bit = 0; bit < pond.size(); bit++) {
                Cell other = pond.get(bit);
                int apart = Math.abs(cell.row() - other.row()) + Math.abs(cell.col() - other.col());
                if (apart == 1 && (shape & (1 << bit)) != 0) return true;
            }
            return false;
        }

        List<Integer> oneCellLarger(int shape) {
            List<Integer> larger = new ArrayList<>();
            for (int bit = 0; bit < pond.size(); bit++) {
                boolean isNew = (shape & (1 << bit)) == 0;
                if (isNew && touches(shape, pond.get(bit))) larger.add(shape | (1 << bit));
            }
            return larger;
        }

        long addsFrom(int shape) {
            if (remembered.containsKey(shape)) return remembered.get(shape);
            long adds = 0;
            for (int next : oneCellLarger(shape)) {
                adds += 1 + addsFrom(next);
            }
            remembered.put(shape, adds);
            return adds;
        }
    }

    /** The ADDs of a search that cannot succeed, and how many shapes it makes. */
    static long[] doomedCost(List<Cell> pond) {
        DoomedCost cost = new DoomedCost();
        cost.pond = pond;
        return new long[] {cost.addsFrom(1), cost.remembered.size()};
    }
}
