// As circles, the ball has radius 16 and the
// character 24. The squares are added up, in
// place of an AND.

const dx = g.ballX - g.playerX;
const dy = g.ballY - g.playerY;

if (dx * dx + dy * dy < (16 + 24) * (16 + 24)) {
    g.hitS = "HIT!";
} else {
    g.hitS = "";
}
