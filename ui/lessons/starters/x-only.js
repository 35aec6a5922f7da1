// This runs on every frame. g.ballX, g.ballY,
// g.playerX and g.playerY are centres. The ball
// is 32x32, the character 32x64. It looks at x
// alone. Start it, see where it goes wrong, then
// add y.

const dx = g.ballX - g.playerX;

if (Math.abs(dx) < 16 + 16) {
    g.hitS = "HIT!";
} else {
    g.hitS = "";
}
