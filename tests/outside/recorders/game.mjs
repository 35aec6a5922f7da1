// Usage: node game.mjs TRACE correct|planted|long
// The sword meets the slime in frames 3 to 6. The planted game says so a frame late, and logs a NaN.

import * as THREE from "three";
import "./hitscope.js";

const [path, mode] = process.argv.slice(2);
const trace = new Hitscope.Recorder(path, {rule: "three-box3", watch: "attack,hurt"});
const boundsOf = object => new THREE.Box3().setFromObject(object);

function mesh(name, x, y, size) {
    const made = new THREE.Mesh(new THREE.BoxGeometry(...size));
    made.name = name;
    made.position.set(x, y, 0);
    return made;
}

const sword = new THREE.Group().add(mesh("blade", 2, 1, [4, 2, 1]), mesh("guard", 1, 1, [0.5, 3, 1]));
sword.name = "sword";
const slimes = [mesh("slime", 14, 4, [8, 8, 8]), mesh("slime", 14, 54, [8, 8, 8])];
slimes[1].rotation.set(0.3, 0.4, 0.5);
let touched = [];
for (let frame = 0; frame < (mode === "long" ? 20000 : 8); ++frame) {
    if (mode === "long") {
        process.stdout.write(`frame ${frame}\n`);
        await new Promise(setImmediate);
    }
    trace.static("wall", new THREE.Box3(new THREE.Vector3(-20, 0, 0), new THREE.Vector3(-15, 60, 1)), "solid");
    sword.position.x = 3 * frame - 2;
    const before = touched;
    touched = slimes.filter(slime => boundsOf(slime).intersectsBox(boundsOf(sword)));
    for (const slime of touched.filter(each => mode !== "planted" || before.includes(each))) {
        trace.hit(sword, slime, "damage 3");
    }
    trace.log(sword, null, "attack");
    trace.log(slimes, null, "hurt", {hp: 10 - frame});
    if (frame === 0) {
        trace.log('a "b", c|d\\é☃', {x: 0.1 + 0.2, y: 100, z: 0, w: 1 / 3, h: 1e-7, d: 1}, "odd");
        trace.log("ball", new THREE.Sphere(new THREE.Vector3(40, 40, 0), 2.5));
        trace.log("blade", [55, 39, 0, 10, 2, 1], "", {rotation: 90});
        trace.log("three's own bounds", boundsOf(slimes[1]));
        trace.log("nothing", new THREE.Group());
        trace.note("level 1");
    }
    if (frame === 1 && mode === "planted") {
        trace.log("lost", [NaN, 0, 0, 1, 1, 1]);
    }
    trace.endFrame();
}
console.error("game over");
