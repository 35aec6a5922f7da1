// Finds and calls a learner's JavaScript; see program.h for the requests. program_host.cpp evaluates this file in
// a bare engine, which has no way to reach files or the network, and nothing here adds one.

(function (global) {
    const denial = /^\s*($|miss|not?\b|false\b|ミス|はずれ|ハズレ|外れ)/i;
    const textOrComment = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\/\/.*|\/\*[^]*?\*\//g;
    const word = /[A-Za-z_$\u0080-\uffff][\w$\u0080-\uffff]*/g;
    const hasOwn = Object.prototype.hasOwnProperty;
    const functions = [];
    let code = "";
    let words;
    let statements;
    let topLevel = [];
    let log = "";
    let reads;
    let copied;
    let fault;

    function supply(owner, name, value) {
        if (!(name in owner)) {
            Object.defineProperty(owner, name, {value, writable: true, configurable: true});
        }
    }

    const print = (...parts) => {
        log = parts.join(" ");
    };
    global.console = {log: print, info: print, warn: print, error: print, debug: print, table: print, assert() {}};
    global.g = {ballX: 0, ballY: 0, playerX: 0, playerY: 0, hitS: ""};
    global.module = {exports: {}};
    global.exports = global.module.exports;
    global.globalThis = global.window = global;
    supply(Array.prototype, "at", function (index) {
        return this[index < 0 ? this.length + index : index];
    });
    supply(Array.prototype, "flat", function (depth = 1) {
        return depth < 1 ? this.slice() : [].concat(...this).flat(depth - 1);
    });
    supply(Array.prototype, "flatMap", function (convert) {
        return this.map(convert).flat();
    });
    supply(Object, "fromEntries", entries =>
        Array.from(entries).reduce((object, [key, value]) => Object.assign(object, {[key]: value}), {}));
    const builtIn = new Set(Object.getOwnPropertyNames(global).map(name => global[name]));

    // Boxes

    function refuse(kind, name) {
        const error = new TypeError(name);
        error.hitscopeFault = kind;
        // It is kept, since the program may catch it and go on to a wrong answer.
        fault = fault || error;
        throw error;
    }

    // `a.x.y` would be undefined, and every comparison with it false.
    for (const name of "0 1 2 x y z w h d width height depth".split(" ")) {
        Object.defineProperty(Number.prototype, name, {get: () => refuse("number", name)});
    }

    // A node is one field under one spelling. It remembers its children, so that a name is looked up once.
    const nodeOf = (spec, role, label, root) => ({spec, role, label, root, children: new Map()});

    function childOf(node, key) {
        let child = node.children.get(key);
        if (!child) {
            const plain = key.toLowerCase().replace(/_/g, "");
            const find = name => hasOwn.call(node.spec, name) && node.spec[name];
            const getter = !find(plain) && plain.startsWith("get") && find(plain.slice(3));
            const spec = find(plain) || getter;
            if (!spec) {
                return undefined;
            }
            const label = node.label + (/^\d/.test(key) ? `[${key}]` : `.${key}`) + (getter ? "()" : "");
            child = nodeOf(spec === "self" ? node.root : spec, node.role, label, node.root);
            child.isGetter = Boolean(getter);
            node.children.set(key, child);
        }
        return child;
    }

    // The handlers of a box and of a vector. Their targets hold what has been read or assigned so far.
    class BoxHandler {
        constructor(node, numbers) {
            this.node = node;
            this.numbers = numbers;
        }

        get(target, key) {
            const child = typeof key === "string" && childOf(this.node, key);
            if (!child) {
                return this.other(target, key);
            }
            if (Array.isArray(child.spec) && !child.isGetter) {
                const number = valueOf(child, this.numbers);
                return hasOwn.call(target, key) ? target[key] : number;
            }
            if (!hasOwn.call(target, key)) {
                target[key] = child.isGetter ? () => valueOf(child, this.numbers) : valueOf(child, this.numbers);
            }
            return target[key];
        }

        other(target, key) {
            const {node, numbers} = this;
            if (key === Symbol.toPrimitive) {
                // `"at " + a.min` is meant as a text, while `a.x + a.size` takes the size for a number.
                const isText = hint => hint === "string" || (hint === "default" && /(min|max|center|half)$/.test(node.label));
                return hint => isText(hint) ? textOf(node, numbers) : refuse("vector", node.label);
            }
            if (key === Symbol.iterator) {
                return () => itemsOf(node, numbers);
            }
            if (key === "toJSON") {
                return () => this.filled(target);
            }
            if (key === "hasOwnProperty") {
                return name => this.has(target, String(name));
            }
            return typeof key === "symbol" || key in target ? target[key] : refuse("missing", `${node.label}.${key}`);
        }

        has(target, key) {
            return key in target || (typeof key === "string" && Boolean(childOf(this.node, key)));
        }

        ownKeys(target) {
            return Object.getOwnPropertyNames(this.filled(target));
        }

        // A copy gets the usual fields, and every other spelling that the program has in its text.
        filled(target) {
            const node = this.node;
            const usual = node.spec === node.root ? "x y z w h d radius min max center half" : "x y z";
            node.names = node.names || [...usual.split(" "), ...words].filter(
                name => childOf(node, name) && childOf(node, name).spec !== node.root);
            copied = true;
            node.names.forEach(name => {
                target[name] = this.get(target, name);
            });
            return target;
        }
    }

    class VectorHandler extends BoxHandler {
        // The engine's array methods do not all work through a proxy, so they get the array itself.
        other(target, key) {
            if (typeof key === "string" && hasOwn.call(Array.prototype, key) && key !== "length") {
                [0, 1, 2].forEach(index => this.get(target, String(index)));
                copied = true;
                return target[key].bind(target);
            }
            return key === Symbol.isConcatSpreadable || super.other(target, key);
        }
    }

    function lengthOf(node) {
        let length = 0;
        while (length in node.spec) {
            ++length;
        }
        return length;
    }

    // Items are read one at a time, since `[x, y] = a.min` does not read z.
    function itemsOf(node, numbers) {
        let index = 0;
        return {
            next() {
                const child = childOf(node, String(index++));
                return child ? {value: valueOf(child, numbers), done: false} : {done: true};
            },
        };
    }

    function numberOf(spec, n) {
        return spec[0] * n[0] + spec[1] * n[1] + spec[2] * n[2] + spec[3] * n[3] + spec[4] * n[4] + spec[5] * n[5];
    }

    function textOf(node, numbers) {
        return Array.from({length: lengthOf(node)}, (_, index) => numberOf(node.spec[index], numbers)).join();
    }

    function valueOf(node, numbers) {
        const spec = node.spec;
        if (spec === node.root) {
            return new Proxy({}, new BoxHandler(node, numbers));
        }
        if (!Array.isArray(spec)) {
            const items = [numberOf(spec[0], numbers), numberOf(spec[1], numbers), numberOf(spec[2], numbers)];
            return new Proxy(items, new VectorHandler(node, numbers));
        }
        if (!node.isRead) {
            node.isRead = true;
            reads.push([node.role, node.label, node.spec]);
        }
        return numberOf(node.spec, numbers);
    }

    // The program's own object is guarded too, or a misspelt `this.width` would be undefined.
    const guarded = (instance, label) => new Proxy(instance, {
        get: (target, key, receiver) => typeof key === "symbol" || key in target ? Reflect.get(target, key, receiver)
                                                                                 : refuse("unset", `${label}.${key}`),
    });

    // Finding the functions

    // This engine does not give a function's source, so its parameters and its body are looked for in the text.
    function sourceOf(name, from) {
        const head = `(?:^|[^\\w$])${name.replace(/[^\w]/g, "\\$&")}\\s*(?:[=:]\\s*(?:function\\b\\s*[\\w$]*)?)?\\s*`;
        const found = new RegExp(head + "\\(([^()]*)\\)\\s*(?:=>|(?=\\{))([^]*)").exec(code.slice(from));
        let list = found ? found[1] : "";
        for (let before = ""; before !== list;) {
            before = list;
            list = list.replace(/\{[^{}[\]]*\}|\[[^{}[\]]*\]/g, "_");
        }
        const rest = found ? found[2] : "";
        let end = 0;
        for (let depth = 0; end < rest.length && !(depth === 0 && /^(;|\n[^\s{])/.test(rest.substr(end, 2))); ++end) {
            depth += "{(".includes(rest[end]) - "})".includes(rest[end]);
            if (depth === 0 && rest[end] === "}") {
                break;
            }
        }
        return {parameters: list.split(",").map(each => each.trim()).filter(Boolean), body: rest.slice(0, end)};
    }

    // The numbers of a constructor often have defaults, and are wanted all the same.
    const makerOf = (name, from) =>
        sourceOf(new RegExp(`class\\s+${name}\\b`).test(code) ? "constructor" : name, from)
            .parameters.map(each => each.split("=")[0].trim());

    function add(name, value, details = {}) {
        if (typeof value === "function" && !builtIn.has(value) && !functions.some(each => each.value === value)) {
            const {parameters, body} = sourceOf(name, details.from);
            const wanted = parameters.filter(each => !each.includes("="));
            functions.push(Object.assign({
                name,
                value,
                parameters: wanted.length === value.length ? wanted : new Array(value.length).fill("_"),
                mentions: body.match(word) || [],
                // A method may be posted without its class.
                maker: !details.owner && /\bthis\./.test(body) && value.length === 1 ? [] : undefined,
            }, details));
        }
    }

    const membersOf = object => Object.getOwnPropertyNames(object)
        .filter(name => !["constructor", "arguments", "caller", "prototype"].includes(name))
        .map(name => [name, Object.getOwnPropertyDescriptor(object, name).value]);

    const startOf = name => Math.max(code.search(new RegExp(`(class|function|const|let|var)\\s+${name}\\b`)), 0);

    // Learners also keep a plain function's parameters on `this`, and then return its answer.
    const isConstructor = body =>
        /\bthis\.[\w$]+\s*=[^=]/.test(body) && (/\bfunction\b|=>/.test(body) || !/\breturn\s+(?!this\s*(;|$))/m.test(body));

    const isClass = (name, value) => typeof value === "function" && Boolean(value.prototype) && !builtIn.has(value) &&
        (new RegExp(`(class|new)\\s+${name}\\b`).test(code) || membersOf(value.prototype).length > 0 ||
         (value.length > 2 && isConstructor(sourceOf(name, startOf(name)).body)));

    function addMembers(owner, value) {
        if (Object(value) !== value || builtIn.has(value) || Array.isArray(value) || ArrayBuffer.isView(value)) {
            return;
        }
        const from = startOf(owner);
        membersOf(value).forEach(([name, member]) => add(name, member, {owner, from, self: value}));
        if (isClass(owner, value)) {
            const details = {owner, from, type: value, maker: makerOf(owner, from)};
            membersOf(value.prototype).forEach(([name, method]) => add(name, method, details));
            // An old-style constructor puts its methods on each object.
            for (const name of sourceOf(owner, from).body.match(/[\w$]+(?=\s*=\s*function\b)/g) || []) {
                add(name, function (...all) {
                    return this[name](...all);
                }, Object.assign({parameters: sourceOf(name, from).parameters}, details));
            }
        }
    }

    // Returns nothing if `work` throws.
    function tried(work) {
        try {
            return work();
        } catch (error) { // eslint-disable-line no-unused-vars
            return undefined;
        }
    }

    function find(variables) {
        const named = variables.map(([name, read]) => [name, tried(read)]);
        const exported = global.module.exports;
        named.push(...(typeof exported === "function" ? [["exports", exported]] : membersOf(Object(exported))));
        builtIn.add(Object(exported) === exported && typeof exported !== "function" ? exported : global);
        // Of two names for one function, `hit` is kept.
        for (const [name, value] of named.filter(([each]) => each === "hit").concat(named)) {
            add(name, value, isClass(name, value) ? {isClass: true, type: value, parameters: makerOf(name, startOf(name))}
                                                  : {});
        }
        named.forEach(([name, value]) => addMembers(name, value));
        return functions.map(each => Object.assign({}, each, {value: undefined, type: undefined, self: undefined}));
    }

    // Calling

    function statementsCaller() {
        return ([a, b]) => {
            Object.assign(global.g, {playerX: a[0] + a[3] / 2, playerY: a[1] + a[4] / 2,
                                     ballX: b[0] + b[3] / 2, ballY: b[1] + b[4] / 2});
            statements();
            return global.g.hitS ? String(global.g.hitS) : "";
        };
    }

    function functionCaller(request) {
        const {value, type, self} = functions[request.function];
        const nodesOf = list => list.map(({role, label, field}) =>
            field === null ? null : nodeOf(field === "self" ? request.box : field, role, label, request.box));
        const valuesOf = (nodes, pair) => nodes.map(node => node ? valueOf(node, pair[node.role]) : undefined);
        const passed = nodesOf(request.arguments);
        const objects = request.objects.map(each => ({label: each.label, maker: functions[each.type],
                                                      make: nodesOf(each.make), set: nodesOf(each.set)}));
        const blank = type ? Object.create(type.prototype) : self;
        return pair => {
            const made = objects.map(({label, maker, make, set}) => {
                const numbers = valuesOf(make, pair);
                const instance = maker.type ? new maker.type(...numbers) : maker.value.apply(maker.self, numbers);
                if (set.length > 0) {
                    instance.set(...valuesOf(set, pair));
                }
                return guarded(instance, label);
            });
            const all = made.concat(valuesOf(passed, pair));
            return value.apply(request.isOnA ? all.shift() : blank, all) ? "HIT!" : "";
        };
    }

    return {
        /** Rewrites what only a module or a newer engine takes. Every line keeps its number. */
        prepare(source) {
            code = source.replace(textOrComment, "$1 ");
            words = new Set(code.match(word) || []);
            // Functions are defined even if the top level throws, so the way to its variables is handed out first.
            const variables = Array.from(words).filter(name => tried(() => new Function(`"use strict"; let ${name};`)));
            const opening = (/^\s*["']use strict["']/.test(code) ? '"use strict"; ' : "") +
                            `arguments[0]([${variables.map(name => `["${name}", () => ${name}]`)}]);`;
            return {
                isStatements: /\bhitS\b/.test(code),
                opening,
                source: (/^\s*(function\s*\(|\([^()]*\)\s*=>)/.test(code) ? "exports.default = " + source : source)
                    .replace(/^#!/, "//")
                    .replace(/(^|[;}])([ \t]*)export\s*\{[^}]*\}/gm, (all, before) => before + all.replace(/[^\n]/g, ""))
                    .replace(/(^|[;}])([ \t]*)export[ \t]+default[ \t]+(?!(function|class)\s+[\w$])/gm, "$1$2exports.default = ")
                    .replace(/(^|[;}])([ \t]*)export[ \t]+(default[ \t]+)?(?=function|class|const|let|var)/gm, "$1$2")
                    .replace(/(\}\s*catch)(\s*\{)/g, "$1 (__error)$2"),
            };
        },

        loadStatements(body) {
            statements = body;
        },

        /** `body` is the source after the `opening`, as a function. */
        runTopLevel: body => body.call(global, variables => {
            topLevel = variables;
        }),

        listFunctions: () => JSON.stringify({functions: find(topLevel)}),

        /** If a case throws, `again` runs it once more, for the host to see where. */
        ask(text) {
            const request = JSON.parse(text);
            reads = [];
            copied = false;
            fault = undefined;
            const call = statements ? statementsCaller() : functionCaller(request);
            const numbers = request.cases.trim().split(/\s+/).map(Number);
            const answers = [];
            const outcome = {};
            let said = "";
            let pair;
            try {
                for (let start = 0; start < numbers.length; start += 12) {
                    pair = [numbers.slice(start, start + 6), numbers.slice(start + 6, start + 12)];
                    said = call(pair);
                    if (fault) {
                        throw fault;
                    }
                    answers.push(denial.test(said) ? 0 : 1);
                }
            } catch (thrown) {
                Object.assign(outcome, {thrown: fault || thrown, again: () => call(pair)});
            }
            outcome.reply = JSON.stringify({answers: answers.join(""), reads, copied, text: said.slice(0, 200),
                                            log: log.slice(0, 200)});
            return outcome;
        },
    };
})(this);
