const dx = g.ballX - g.playerX;
const dy = g.ballY - g.playerY;

if (dx * dx + dy * dy < (16 + 24) * (16 + 24)) {
    g.hitS = "HIT!";
} else {
    g.hitS = "";
}
