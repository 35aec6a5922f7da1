-- Finds and calls a learner's Lua; see program.h for the requests, which come as Lua tables.
-- It runs on Lua 5.2 to 5.4 and on LuaJIT.

local unpack = table.unpack or unpack
local input, output = io.stdin, io.stdout
local functions = {}
local box, reads, fault

if not debug.getinfo(1, "u").nparams then
    io.stderr:write("Lua 5.2 or later is needed")
    os.exit(1)
end

local function json(value)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(char) return ("\\u%04x"):format(char:byte()) end) .. '"'
    elseif type(value) ~= "table" then
        return tostring(value)
    end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = type(key) == "string" and json(key) .. ":" .. json(item) or nil
    end
    if #parts > 0 then
        return "{" .. table.concat(parts, ",") .. "}"
    end
    for index, item in ipairs(value) do
        parts[index] = json(item)
    end
    return "[" .. table.concat(parts, ",") .. "]"
end

local function programLine()
    for level = 2, 100 do
        local frame = debug.getinfo(level, "Sl")
        if not frame or frame.source == "=program" then
            return frame and frame.currentline or 0
        end
    end
    return 0
end

local function failure(message)
    local line, text = tostring(message):match("^program:(%d+): (.*)")
    return fault or {error = text or tostring(message), line = tonumber(line) or programLine()}
end

-- Boxes

local function refuse(kind, label)
    -- It is kept, since the program may catch it and go on to a wrong answer.
    fault = fault or {error = label, line = programLine(), fault = kind}
    error(label)
end

-- A node is one field under one spelling. It remembers its children, so that a name is looked up once.
local function nodeOf(spec, role, label)
    return {spec = spec == "self" and box or spec, role = role, label = label, children = {}}
end

local function childOf(node, key)
    local isIndex = type(key) == "number"
    local label = node.label .. (isIndex and "[" .. key .. "]" or "." .. tostring(key))
    local plain = isIndex and ("%d"):format(key - 1) or tostring(key):lower():gsub("_", "")
    local getter = not node.spec[plain] and node.spec[plain:match("^get(.+)") or ""]
    if not (node.spec[plain] or getter) then
        refuse("missing", label)
    end
    local child = nodeOf(getter or node.spec[plain], node.role, getter and label .. "()" or label)
    child.isGetter = getter
    node.children[key] = child
    return child
end

-- The metatable of boxes and vectors, which keep their node and their numbers under a key that no program has.
local STATE, fields = {}, {}

local function valueOf(node, n)
    local spec = node.spec
    if not spec[1] then
        return setmetatable({[STATE] = {node, n}}, fields)
    end
    if not node.isRead then
        node.isRead = true
        reads[#reads + 1] = {node.role, node.label, spec}
    end
    return spec[1] * n[1] + spec[2] * n[2] + spec[3] * n[3] + spec[4] * n[4] + spec[5] * n[5] + spec[6] * n[6]
end

function fields.__index(object, key)
    local node, n = unpack(object[STATE])
    local child = node.children[key] or childOf(node, key)
    local value = valueOf(child, n)
    return child.isGetter and function() return value end or value
end

for operator in ("add sub mul div pow lt le"):gmatch("%a+") do
    fields["__" .. operator] = function(one, another)
        refuse("vector", (getmetatable(one) == fields and one or another)[STATE][1].label)
    end
end

-- Finding the functions

local function parametersOf(value)
    local names = {}
    for index = 1, debug.getinfo(value, "u").nparams do
        names[index] = debug.getlocal(value, index)
    end
    return names
end

local function namesIn(value, lines)
    local place, names = debug.getinfo(value, "S"), {}
    for name in table.concat(lines, " ", place.linedefined, place.lastlinedefined):gmatch("[%a_][%w_]*") do
        names[#names + 1] = name
    end
    return names
end

local function isOwn(value)
    return type(value) == "function" and debug.getinfo(value, "S").source == "=program"
end

local function find(named, lines)
    local seen, listing = {}, {}
    local function add(name, value, ownerName, owner)
        if not isOwn(value) or seen[value] then
            return
        end
        seen[value] = true
        local entry = {name = tostring(name), owner = ownerName, parameters = parametersOf(value),
                       mentions = namesIn(value, lines)}
        local found = {value = value, owner = owner}
        if owner and entry.parameters[1] == "self" then
            table.remove(entry.parameters, 1)
            found.isMethod = true
            entry.maker = isOwn(rawget(owner, "new")) and parametersOf(owner.new) or {}
            found.makerTakesSelf = entry.maker[1] == "self" and table.remove(entry.maker, 1)
        end
        functions[#functions + 1] = found
        listing[#listing + 1] = entry
    end
    for _, each in ipairs(named) do
        add(each.name, each.value)
    end
    for _, each in ipairs(named) do
        for name, member in next, type(each.value) == "table" and each.value or {} do
            add(name, member, each.name, each.value)
        end
    end
    return listing
end

local function loadProgram(request)
    local source, named, lines = request.load:gsub("^#!", "--"), {}, {}
    for line in (source .. "\n"):gmatch("(.-)\n") do
        lines[#lines + 1] = line:gsub("%-%-.*", "")
    end
    local chunk, message = load(source, "=program")
    if not chunk then
        return failure(message)
    end
    -- What the program prints is dropped, and LÖVE's callbacks may be defined.
    _G.print, _G.love = function() end, {}
    io.write, io.read = _G.print, _G.print -- luacheck: ignore 122
    -- PICO-8 has these as globals.
    _G.abs, _G.min, _G.max, _G.sqrt, _G.flr = math.abs, math.min, math.max, math.sqrt, math.floor
    package.path = package.path .. ";" .. request.path:gsub("[^/]*$", "") .. "?.lua"
    _G.hitscopeLocals = function()
        for index = 1, math.huge do
            local name, value = debug.getlocal(2, index)
            if not name then
                return
            end
            named[#named + 1] = {name = name, value = value}
        end
    end
    local before = {}
    for name, value in pairs(_G) do
        before[name] = value
    end
    -- A function may be posted without the table that it belongs to.
    for owner in source:gmatch("function%s+([%a_][%w_]*)[.:]") do
        _G[owner] = _G[owner] or {}
    end
    -- Locals are collected at the end of the file, or before the `return` with which a module ends.
    chunk = load(source .. "\nhitscopeLocals()", "=program") or
            load((source:gsub("^(.*\n)return", "%1hitscopeLocals() return")), "=program") or chunk
    local returned = chunk()
    for name, value in pairs(_G) do
        named[#named + 1] = before[name] ~= value and {name = name, value = value} or nil
    end
    named[#named + 1] = {name = "return", value = returned}
    return {functions = find(named, lines)}
end

-- Calling

local function nodesOf(arguments)
    local nodes = {}
    for index, each in ipairs(arguments) do
        nodes[index] = each.field and nodeOf(each.field, each.role, each.label) or false
    end
    return nodes
end

local function valuesOf(nodes, pair, values)
    local count = #values
    for index, node in ipairs(nodes) do
        values[count + index] = node and valueOf(node, pair[node.role + 1]) or nil
    end
    return unpack(values, 1, count + #nodes)
end

local function caller(request)
    local found = functions[request["function"] + 1]
    local passed, objects = nodesOf(request.arguments), {}
    for index, each in ipairs(request.objects) do
        objects[index] = {type = functions[each.type + 1], make = nodesOf(each.make), set = nodesOf(each.set)}
    end
    return function(pair)
        local made = {found.isMethod and not request.isOnA and found.owner or nil}
        for index, each in ipairs(objects) do
            local owner = each.type.owner
            if not each.type.isMethod then
                made[index] = each.type.value(valuesOf(each.make, pair, {}))
            elseif isOwn(rawget(owner, "new")) then
                made[index] = owner.new(valuesOf(each.make, pair, {each.type.makerTakesSelf and owner or nil}))
            else
                made[index] = setmetatable({}, {__index = owner})
            end
            if #each.set > 0 then
                owner.set(valuesOf(each.set, pair, {made[index]}))
            end
        end
        return found.value(valuesOf(passed, pair, made))
    end
end

local function ask(request)
    box, reads, fault = request.box, {}, nil
    local answers, saidZero = {}, nil
    local _, reply = xpcall(function()
        local call = caller(request)
        for line in request.cases:gmatch("[^\n]+") do
            local numbers = {}
            for word in line:gmatch("%S+") do
                numbers[#numbers + 1] = tonumber(word)
            end
            local answer = call({numbers, {unpack(numbers, 7)}})
            if fault then
                return fault
            end
            -- Lua takes 0 for true, but a function that returns 0 means a miss.
            saidZero = saidZero or answer == 0
            answers[#answers + 1] = answer and answer ~= 0 and "1" or "0"
        end
        return {}
    end, failure)
    -- Running out of memory does not call the handler.
    reply = type(reply) == "table" and reply or {error = reply, fault = "memory"}
    reply.answers, reply.reads, reply.saidZero = table.concat(answers), reads, saidZero
    return reply
end

for line in input:lines() do
    local request = load("return " .. line)()
    local _, reply = xpcall(function() return (request.load and loadProgram or ask)(request) end, failure)
    output:write("\n@hitscope ", json(type(reply) == "table" and reply or {error = reply, fault = "memory"}), "\n")
    output:flush()
end
