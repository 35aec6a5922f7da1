function hit(a, b) {
    return a.x < b.x + b.w && b.x < a.x + a.w;
}
