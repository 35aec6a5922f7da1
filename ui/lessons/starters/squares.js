const dx = g.ballX - g.playerX;
const dy = g.ballY - g.playerY;

if (dx * dx < 32 * 32 && dy * dy < 48 * 48) {
    g.hitS = "HIT!";
} else {
    g.hitS = "";
}
