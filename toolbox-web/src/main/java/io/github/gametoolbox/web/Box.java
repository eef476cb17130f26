package io.github.gametoolbox.web;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of a scene, by its top left corner. The unit is the distance between two cells of a grid. */
record Box(double x, double y, double width, double height) {

    /** So many things of a stack are drawn at most. */
    private static final int MOST_DRAWN = 60;

    static Box checked(double x, double y, double width, double height) {
        if (!(width > 0 && height > 0 && Double.isFinite(x + y + width + height))) {
            throw new IllegalArgumentException("A place or a scene needs a finite position and a size above 0, but got "
                    + width + " by " + height + " at " + x + ", " + y + ".");
        }
        return new Box(x, y, width, height);
    }

    static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, width, height);
    }

    double centreX() {
        return x + width / 2;
    }

    double centreY() {
        return y + height / 2;
    }

    /** The smallest box that holds both. */
    Box plus(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(
                left,
                top,
                Math.max(x + width, other.x + other.width) - left,
                Math.max(y + height, other.y + other.height) - top);
    }

    Box widened(double margin) {
        return around(centreX(), centreY(), width + 2 * margin, height + 2 * margin);
    }

    /** Where it lies from the top left corner of a frame, which may be turned half round. */
    Box seenIn(Box frame, boolean isTurned) {
        return isTurned
                ? new Box(frame.x + frame.width - x - width, frame.y + frame.height - y - height, width, height)
                : new Box(x - frame.x, y - frame.y, width, height);
    }

    /**
     * Lays things out along the longer side, as large as they fit. They overlap where they must.
     *
     * @param shape the width of a thing divided by its height
     * @param start 0 to begin at the left or the top, 1 for the other end, and 0.5 for the middle
     */
    List<Box> filledWith(int count, double shape, double start) {
        boolean isWide = width > height * shape;
        double thingWidth = isWide ? height * shape : width;
        double thingHeight = thingWidth / shape;
        int drawn = Math.min(count, MOST_DRAWN);
        double room = isWide ? width - thingWidth : height - thingHeight;
        double step = Math.min(isWide ? thingWidth : thingHeight, room / Math.max(1, drawn - 1));
        double first = start * (room - step * (drawn - 1));
        List<Box> boxes = new ArrayList<>();
        for (int thing = 0; thing < drawn; thing++) {
            double along = first + step * (start == 1 ? drawn - 1 - thing : thing);
            boxes.add(new Box(x + (isWide ? along : 0), y + (isWide ? 0 : along), thingWidth, thingHeight));
        }
        return boxes;
    }

    List<Double> json() {
        return List.of(rounded(x), rounded(y), rounded(width), rounded(height));
    }

    static double rounded(double length) {
        return Math.rint(1000 * length) / 1000;
    }
}
