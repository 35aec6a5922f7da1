function holds(box, x, y) {
    return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

export function hit(a, b) {
    return holds(a, b.left, b.top) || holds(a, b.right, b.top) ||
        holds(a, b.left, b.bottom) || holds(a, b.right, b.bottom);
}
