const dx = g.ballX - g.playerX;

if (Math.abs(dx) < 16 + 16) {
    g.hitS = "HIT!";
} else {
    g.hitS = "";
}
