// A page's script. A sword passes through a round slime in Phaser's Arcade physics, which reports the hits.

const trace = new Hitscope.Recorder("trace.jsonl", {touch: "miss", up: "-y", watch: "attack,hurt"});

function create() {
    const actor = (name, x, y, w, h) => this.physics.add.existing(this.add.zone(x, y, w, h).setName(name));
    const sword = actor("sword", 0, 4, 4, 2);
    const slimes = this.add.group([actor("slime", 14, 4, 8, 8), actor("slime", 14, 54, 8, 8)]);
    sword.body.setVelocityX(192);
    slimes.getChildren()[0].body.setCircle(4);
    slimes.getChildren()[1].body.enable = false;
    this.physics.add.overlap(sword, slimes, (a, b) => trace.hit(a, b));
    trace.static("wall", new Phaser.Geom.Rectangle(-20, 0, 5, 60), "solid");
    trace.static("ball", new Phaser.Geom.Circle(40, 40, 2.5));
    trace.static("ramp", new Phaser.Geom.Polygon([50, 0, 58, 0, 50, 6]));
    trace.static("sign", this.add.zone(80, 10, 4, 6));
    this.physics.world.on("worldstep", () => {
        trace.log(sword.body, null, "attack");
        trace.log(slimes, null, "hurt");
        trace.endFrame();
        if (trace.frame === 8) {
            this.physics.pause();
            document.title = "game over";
        }
    });
}

new Phaser.Game({type: Phaser.HEADLESS, physics: {default: "arcade", arcade: {fps: 64}}, scene: {create}});
