// Shows one of the frames that Hitscope has drawn. It judges nothing and draws nothing itself.
(() => {
    const byId = (id) => document.getElementById(id);
    const { heads, tails, tailOf, frames, captions, captionOf, interval, rest, play, pause } = JSON.parse(
        byId("frames").textContent,
    );
    const slider = byId("slider");
    const button = byId("play");
    let timer = null;

    // A frame is a list of runs, each given by its first element and its length.
    function markupOf(runs) {
        let markup = "";
        for (let at = 0; at < runs.length; at += 2) {
            for (let element = runs[at]; element < runs[at] + runs[at + 1]; element++) {
                markup += heads[element] + tails[tailOf[element]];
            }
        }
        return markup;
    }

    function show(frame) {
        byId("caption").innerHTML = captions[captionOf[frame]];
        slider.value = frame;
        slider.setAttribute("aria-valuetext", `${frame + 1}. ${byId("caption").textContent}`);
        byId("frame").innerHTML = markupOf(frames[frame]);
        byId("count").textContent = `${frame + 1} / ${frames.length}`;
    }

    // `due` is when the frame that is showing ends. Going by it keeps the rate however long drawing takes.
    function advanceAt(due) {
        timer = setTimeout(() => {
            const frame = (slider.valueAsNumber + 1) % frames.length;
            const isAtAnEnd = frame === 0 || frame === frames.length - 1;
            show(frame);
            advanceAt(Math.max(performance.now(), due + Math.max(interval, isAtAnEnd ? rest : 0)));
        }, due - performance.now());
    }

    function setPlaying(isPlaying) {
        clearTimeout(timer);
        timer = null;
        button.textContent = isPlaying ? pause : play;
        if (isPlaying) {
            advanceAt(performance.now() + interval);
        }
    }

    slider.addEventListener("input", () => {
        setPlaying(false);
        show(slider.valueAsNumber);
    });
    slider.addEventListener("keydown", (event) => {
        if (event.key === " ") {
            event.preventDefault();
            button.click();
        }
    });
    button.addEventListener("click", () => setPlaying(timer === null));
    byId("controls").hidden = false;
    show(0);
})();
