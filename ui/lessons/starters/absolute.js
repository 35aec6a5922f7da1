const dx = g.ballX - g.playerX;
const dy = g.ballY - g.playerY;

if (Math.abs(dx) < 16 + 16 && Math.abs(dy) < 16 + 32) {
    g.hitS = "HIT!";
} else {
    g.hitS = "";
}
