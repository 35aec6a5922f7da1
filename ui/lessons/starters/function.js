// A test for any two boxes. Each has a corner x,
// y, z and a size w, h, d, and also min, max,
// center and half. This one has x. Add y and z,
// then press "Check my test".

function hit(a, b) {
    return a.x < b.x + b.w && b.x < a.x + a.w;
}
