package saga;

import static saga.Grid.*;
import static saga.Growing.*;
import static saga.Regions.*;

import java.util.*;

/** Cutting a square into pieces. Each cell of a map holds the number of its piece, or EMPTY. */
class Treasure {
    static final int EMPTY = -1;
    static final int MAX_TRIES = 10;
    static final int MAX_RESTARTS = 1000;

    static int[][] blankMap(int size) {
        int[][] map = new int[size][size];
        for (int[] row : map) Arrays.fill(row, EMPTY);
        return map;
    }

    static void paint(int[][] map, List<Cell> cells, int piece) {
        for (Cell cell : cells) map[cell.row()][cell.col()] = piece;
    }

    static List<List<Cell>> pocketsOf(int[][] map) {
        boolean[][] taken = new boolean[map.length][map.length];
        for (int row = 0; row < map.length; row++) {
            for (int col = 0; col < map.length; col++) taken[row][col] = map[row][col] != EMPTY;
        }
        return findRegions(taken);
    }

    static boolean isSplit(int[][] map) {
        return pocketsOf(map).size() > 1;
    }

    static boolean hasLeftovers(int[][] map) {
        for (List<Cell> pocket : pocketsOf(map)) {
            if (pocket.size() % map.length != 0) return true;
        }
        return false;
    }

    static List<Cell> growPiece(int[][] map, Random random) {
        List<Cell> empty = cellsOf(map, EMPTY);
        Cell seed = empty.get(random.nextInt(empty.size()));
        int[][] pits = new int[map.length][map.length];
        for (int[] row : pits) Arrays.fill(row, PIT);
        return growIsland(withCells(pits, empty, WATER), seed, map.length, random);
    }

    static class TreasureMap {
        int size;
        Random random;

        boolean cutFrom(int[][] map, int piece) { // :cutFrom
            if (piece == size) {
                return true; // :whole
            }
            for (int tries = 1; tries <= MAX_TRIES; tries++) {
                List<Cell> cells = growPiece(map, random);
                paint(map, cells, piece); // :place
                if (!isSplit(map)) {
                    boolean done = cutFrom(map, piece + 1); // :fits
                    return done; // :pass-on
                }
                paint(map, cells, EMPTY); // :wipe
            }
            return false; // :give-up
        }

        int[][] keepTrying() { // :keepTrying
            for (int restarts = 0; restarts <= MAX_RESTARTS; restarts++) {
                int[][] map = blankMap(size); // :blank
                if (cutFrom(map, 0)) {
                    return map; // :done
                }
            }
            throw new RuntimeException("no map after " + MAX_RESTARTS + " restarts");
        }
    }

    static int[][] treasureMap(int size, Random random) {
        TreasureMap trial = new TreasureMap();
        trial.size = size;
        trial.random = random;
        return trial.keepTrying();
    }

    static class PiecesAtFirstGap {
        int size;
        /** The empty cells that no call in progress has made a candidate. */
        List<Cell> spare;
        List<List<Cell>> pieces = new ArrayList<>();

        // A candidate that has had its turn is not passed on, so no shape is reached by two orders.
        void extend(List<Cell> piece, List<Cell> candidates) {
            if (piece.size() == size) {
                pieces.add(new ArrayList<>(piece));
                return;
            }
            while (!candidates.isEmpty()) {
                Cell cell = candidates.remove(0);
                List<Cell> fresh = new ArrayList<>();
                for (int d = 0; d < 4; d++) {
                    Cell other = new Cell(cell.row() + DR4[d], cell.col() + DC4[d]);
                    if (spare.remove(other)) fresh.add(other);
                }
                List<Cell> later = new ArrayList<>(candidates);
                later.addAll(fresh);
                piece.add(cell);
                extend(piece, later);
                piece.remove(cell);
                spare.addAll(fresh);
            }
        }
    }

    /** Every piece that would cover the first empty cell, once each. */
    static List<List<Cell>> piecesAtFirstGap(int[][] map) {
        PiecesAtFirstGap search = new PiecesAtFirstGap();
        search.size = map.length;
        search.spare = cellsOf(map, EMPTY);
        search.extend(new ArrayList<>(), new ArrayList<>(List.of(search.spare.remove(0))));
        return search.pieces;
    }

    static int countCuts(int[][] map, int piece) { // :countCuts
        if (piece == map.length) {
            return 1; // :whole
        }
        if (hasLeftovers(map)) {
            return 0; // :pruned
        }
        int total = 0;
        List<List<Cell>> choices = piecesAtFirstGap(map); // :list
        for (List<Cell> cells : choices) {
            paint(map, cells, piece); // :place
            total += countCuts(map, piece + 1);
            paint(map, cells, EMPTY); // :backtrack
        }
        return total; // :total
    }

    static int countTreasureMaps(int size) {
        return countCuts(blankMap(size), 0);
    }

    /** The map that countCuts finds after `earlier` others. */
    static int[][] mapNumber(int size, int earlier) {
        int[][] map = blankMap(size);
        for (int piece = 0; piece < size; piece++) {
            for (List<Cell> cells : piecesAtFirstGap(map)) {
                paint(map, cells, piece);
                int ways = countCuts(map, piece + 1);
                if (earlier < ways) break;
                earlier -= ways;
                paint(map, cells, EMPTY);
            }
        }
        return map;
    }

    static int[][] fairTreasureMap(int size, Random random) {
        int maps = countTreasureMaps(size);
        return mapNumber(size, random.nextInt(maps));
    }
}
