// Records a game's hitboxes for Hitscope. Load it with import, require() or a script tag.
//
//   import "./hitscope.js";
//   const trace = new Hitscope.Recorder("trace.jsonl", {rule: "three-box3"});
//   trace.log("player", mesh, "hurt", {hp});
//   trace.endFrame();
//
// If the output fails, the recorder says so once and the game plays on.

(function () {
    "use strict";

    const mostCharactersInBrowser = 200e6;

    // A literal require("fs") would make a bundler look for that module.
    const fs = globalThis.process?.getBuiltinModule?.("fs") ??
        (typeof module === "object" ? module.require?.("fs") : undefined);

    class Recorder {
        frame = 0;
        #path;
        #output;
        #rows = [];
        #hits = [];
        #statics = new Set();
        #known = new WeakMap();
        #counts = new Map();
        #owesHits;
        #kept = [];
        #closeAtExit = () => this.close();

        /**
         * Under Node it writes JSON Lines to the path, or to standard output if that is "-". In a browser it
         * keeps them for download(), and shows a button for that unless `button` is false. Each entry of
         * `watch`, such as "attack,hurt", names two groups between which the game calls hit() for every hit.
         */
        constructor(path = "trace.jsonl", {rule = "float64", touch, up, watch = [], button = true} = {}) {
            const pairs = [watch].flat();
            this.#path = path;
            this.#owesHits = pairs.length > 0;
            try {
                this.#output = fs ? fileOutput(path) : memoryOutput(this.#kept);
            } catch (error) {
                warn(error);
            }
            this.#write([JSON.stringify({hitscope: 2, rule, touch, up, watch: pairs.length ? pairs : undefined})]);
            if (fs) {
                process.on("exit", this.#closeAtExit);
            } else if (button && globalThis.document) {
                showButton(() => this.download());
            }
        }

        /**
         * Logs a name and a shape as it is at this moment. In place of the name it takes an object, which is
         * its own shape if `shape` is null, or an array or a Phaser group of such objects. A shape is a three.js
         * Object3D, Box3, Sphere or OBB, a Phaser body, game object, Rectangle or Circle, {x, y, w, h},
         * {x, y, radius}, {vertices} or [x, y, w, h], each with z and d in 3D. `values` become further columns.
         */
        log(what, shape, group, values) {
            this.#add(what, shape, group, values, false);
        }

        /** Is like log(), but puts the box in every frame, earlier ones too. A repeated call does nothing. */
        static(what, shape, group, values) {
            this.#add(what, shape, group, values, true);
        }

        /** States that the game found a hit between two names or objects in this frame. */
        hit(a, b, note) {
            if (this.#output) {
                this.#hits.push([this.#party(a), this.#party(b), note]);
            }
        }

        /** Puts a note on the timeline at this frame. */
        note(text) {
            if (this.#output) {
                this.#rows.push({frame: this.frame, note: String(text)});
            }
        }

        /** Writes the frame and begins the next. */
        endFrame() {
            const framed = this.#rows.filter(row => "name" in row && "frame" in row);
            const boxes = new Map(framed.map(row => [row.name, row]));
            if (this.#owesHits && boxes.size > 0) {
                // The key tells Hitscope that the game reports hits, even if it never finds one.
                boxes.values().next().value.hits ??= [];
                this.#owesHits = false;
            }
            this.#hits.forEach(hit => this.#attach(boxes, ...hit));
            this.#write(this.#rows.map(row => JSON.stringify(row)));
            this.#rows = [];
            this.#hits = [];
            this.frame += 1;
        }

        /** Writes what is left. It is called for you when Node exits. */
        close() {
            this.endFrame();
            this.#stop();
            if (fs) {
                process.off("exit", this.#closeAtExit);
            }
        }

        /** In a browser, saves the frames so far as a file. */
        download() {
            const link = document.createElement("a");
            link.href = URL.createObjectURL(new Blob(this.#kept, {type: "application/jsonl"}));
            link.download = this.#path === "-" ? "trace.jsonl" : this.#path;
            link.click();
            setTimeout(() => URL.revokeObjectURL(link.href), 60000);
        }

        #add(what, shape, group, values, isStatic) {
            if (!this.#output) {
                return;
            }
            for (const each of shape ? [what] : [what?.getChildren?.() ?? what].flat()) {
                const identity = this.#identity(each);
                if (group) {
                    identity.group = String(group);
                }
                if (isStatic && this.#statics.has(identity.name)) {
                    continue;
                }
                try {
                    const row = {frame: isStatic ? undefined : this.frame, ...identity, ...columnsOf(shape ?? each)};
                    // The row is spread twice, so that its keys come first and no value replaces them.
                    this.#rows.push(plain({...row, ...values, ...row}));
                    if (isStatic) {
                        this.#statics.add(identity.name);
                    }
                } catch (error) {
                    this.note(`${identity.name} could not be logged: ${error.message}`);
                }
            }
        }

        /** Returns a name, and for an object its last group. Objects are called slime, slime 2 and so on. */
        #identity(what) {
            if (Object(what) !== what) {
                return {name: String(what)};
            }
            const object = what.gameObject ?? what;
            if (!this.#known.has(object)) {
                const label = String(object.name || object.constructor?.name || "box");
                const count = (this.#counts.get(label) ?? 0) + 1;
                this.#counts.set(label, count);
                this.#known.set(object, {name: count === 1 ? label : `${label} ${count}`});
            }
            return this.#known.get(object);
        }

        /** Keeps an object's box too, since an object that the hit destroys may never be logged in this frame. */
        #party(what) {
            const identity = this.#identity(what);
            try {
                return {name: identity.name, row: plain({frame: this.frame, ...identity, ...columnsOf(what)})};
            } catch {
                return {name: identity.name};
            }
        }

        #attach(boxes, a, b, note) {
            for (const {name, row} of [a, b]) {
                if (row && !boxes.has(name) && !this.#statics.has(name)) {
                    boxes.set(name, row);
                    this.#rows.push(row);
                }
            }
            const [own, other] = boxes.has(a.name) ? [a, b] : [b, a];
            const row = boxes.get(own.name);
            if (!row) {
                this.note(`${a.name} hit ${b.name}, but neither was logged in this frame. ${note ?? ""}`.trim());
                return;
            }
            row.hits = [row.hits ?? [], other.name].flat();
            if (note) {
                row.note = row.note ? `${row.note}; ${note}` : String(note);
            }
        }

        #write(lines) {
            try {
                this.#output?.write(lines.map(line => `${line}\n`).join(""));
            } catch (error) {
                warn(error);
                this.#stop();
            }
        }

        #stop() {
            this.#output?.close();
            this.#output = undefined;
        }
    }

    function warn(error) {
        console.warn(`hitscope: recording has stopped: ${error.message}`);
    }

    function fileOutput(path) {
        // Without O_NONBLOCK, opening a named pipe that nobody reads would wait for ever.
        const {O_WRONLY, O_CREAT, O_TRUNC, O_NONBLOCK = 0} = fs.constants;
        const file = path === "-" ? 1 : fs.openSync(path, O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK);
        if (path === "-") {
            // The game's own output shares the pipe, and an unheard error there would end the process.
            process.stdout.on("error", () => {});
        }
        return {
            write(text) {
                const bytes = new TextEncoder().encode(text);
                for (let done = 0; done < bytes.length;) {
                    try {
                        done += fs.writeSync(file, bytes, done);
                    } catch (error) {
                        if (error.code !== "EAGAIN") {
                            throw error;
                        }
                        // The pipe is full, so the reader gets a millisecond to catch up.
                        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
                    }
                }
            },
            close() {
                if (path !== "-") {
                    fs.close(file, () => {});
                }
            },
        };
    }

    function memoryOutput(kept) {
        let size = 0;
        return {
            write(text) {
                size += text.length;
                if (size > mostCharactersInBrowser) {
                    throw new Error("the recording is full");
                }
                kept.push(text);
            },
            close() {},
        };
    }

    function showButton(onClick) {
        const button = document.createElement("button");
        button.textContent = "Save hitboxes";
        button.style.cssText = "position: fixed; top: 8px; right: 8px; z-index: 2147483647";
        button.onclick = onClick;
        // If the button took the focus, the game's Space key would press it again.
        button.onmousedown = event => event.preventDefault();
        (document.body ?? document.documentElement).append(button);
    }

    /** Returns a copy that JSON can hold. NaN and infinity become text, which Hitscope names as a problem. */
    function plain(row) {
        const isOdd = value => typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
        return JSON.parse(JSON.stringify(row, (key, value) => isOdd(value) ? String(value) : value));
    }

    function listOf(vector) {
        return Array.isArray(vector) ? vector : [vector.x, vector.y, vector.z].filter(each => each !== undefined);
    }

    /** Returns the bounds that Box3.setFromObject() gives, or nothing if the object has no geometry. */
    function boundsOf(root) {
        let bounds;
        root.traverse(object => {
            object.updateWorldMatrix(false, false);
            if (object.geometry) {
                const source = object.boundingBox === undefined ? object.geometry : object;
                if (source.boundingBox === null) {
                    source.computeBoundingBox();
                }
                const box = source.boundingBox.clone().applyMatrix4(object.matrixWorld);
                bounds = bounds?.union(box) ?? box;
            }
        });
        return bounds;
    }

    function columnsOf(thing) {
        const shape = thing?.isObject3D ? boundsOf(thing) : thing?.body?.halfWidth === undefined ? thing : thing.body;
        if (Array.isArray(shape) && (shape.length === 4 || shape.length === 6)) {
            return Object.fromEntries(shape.map((each, at) => [(shape.length === 4 ? "xywh" : "xyzwhd")[at], each]));
        }
        const {x, y, z, w = shape?.width, h = shape?.height, d = shape?.depth, center, radius} = shape ?? {};
        if (shape?.halfWidth !== undefined && "enable" in shape) {
            // An Arcade body has a radius even if it is a box, and its centre is not always up to date.
            const {halfWidth: half, halfHeight, isCircle, enable} = shape;
            const place = isCircle ? {x: x + half, y: y + halfHeight, radius: half} : {x, y, w, h};
            return enable ? place : {...place, disabled: true};
        }
        if (shape?.scene && shape.getBounds) {
            // The x and y of a Phaser game object are its origin, not its corner.
            return columnsOf(shape.getBounds());
        }
        if (shape?.min && shape.max) {
            return {min: listOf(shape.min), max: listOf(shape.max)};
        }
        if (center && shape.halfSize) {
            return {center: listOf(center), half: listOf(shape.halfSize), matrix: shape.rotation?.elements};
        }
        const vertices = shape?.vertices ?? shape?.points;
        if (vertices) {
            return {vertices: vertices.map(each => typeof each === "number" ? each : listOf(each))};
        }
        if (radius !== undefined && (center || x !== undefined)) {
            const middle = listOf(center ?? shape);
            return {shape: middle.length > 2 ? "sphere" : "circle", center: middle, radius};
        }
        if (x === undefined || w === undefined) {
            throw new Error("it has no shape");
        }
        return z === undefined || d === undefined ? {x, y, w, h} : {x, y, z, w, h, d};
    }

    globalThis.Hitscope = {Recorder};
    if (typeof module === "object") {
        module.exports = {Recorder};
    }
})();
