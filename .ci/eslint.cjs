const names = ["Blob", "Hitscope", "Phaser", "TextEncoder", "URL", "clearTimeout", "console", "document",
               "getComputedStyle", "module", "performance", "process", "setImmediate", "setTimeout"];

module.exports = [
    require("@eslint/js").configs.recommended,
    {
        languageOptions: {globals: Object.fromEntries(names.map(name => [name, "readonly"]))},
        rules: {curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error"},
    },
];
