extends Node
# Records a Godot game's colliders for Hitscope, with the overlaps that the engine itself reports as hits.
# Add this script as an autoload named Hitscope. It prints where the recording goes.
#
# A frame is one physics step. Its colliders are read from the physics server just before the step, and are
# written one tick later, when the areas have signalled what that step found.
#
# Godot 3 and 4 both parse this file, so it names no class or method that only one of them has. Those are
# reached through untyped variables, or through the source text below.

const SHIM_3 = """
static func open(path):
	var file = File.new()
	return file if file.open(path, File.WRITE) == OK else null
static func query():
	return Physics2DShapeQueryParameters.new()
static func listen(source, event, target, method, binds):
	if not source.is_connected(event, target, method):
		source.connect(event, target, method, binds)
"""
const SHIM_4 = """
static func open(path):
	return FileAccess.open(path, FileAccess.WRITE)
static func query():
	return PhysicsShapeQueryParameters2D.new()
static func listen(source, event, target, method, binds):
	var callable = Callable(target, method).bindv(binds)
	if not source.is_connected(event, callable):
		source.connect(event, callable)
"""
# These are in the order of the physics servers' shape types.
const SHAPES_2D = ["boundary", "ray", "segment", "ball", "box", "capsule", "convex", "concave"]
const SHAPES_3D = ["boundary", "ray", "ball", "box", "capsule", "cylinder", "convex", "concave"]
const UNLOGGED = ["RayCast", "ShapeCast", "GridMap", "SoftBody", "CSGShape"]
# A new file begins when more static colliders than this have come or gone.
const MOST_CHANGED_STATICS = 200

# Set these before the first physics step. Each entry of `watch` is two groups whose hits the engine reports.
var path = "user://hitscope.jsonl"
var watch = ["area,area", "area,body", "area,static"]

var _is_old = Engine.get_version_info().major < 4
var _shim = GDScript.new()
var _server
var _flat = true
var _file
var _file_count = 0
var _scene_id = 0
var _frame = -1
var _first_frame = 0
var _stopped = false
# These are by instance id: the nodes to log, what each area touches, the game's columns, and the tile maps.
var _nodes = {}
var _contacts = {}
var _values = {}
var _maps = {}
var _map_ids = []
# These are by name: the colliders of this frame and the last, the tiles, and the statics that have moved.
var _colliders = {}
var _before = {}
var _tiles = {}
var _movers = {}
# These hold JSON by name: what the file has without a frame, and the tiles that now differ from that.
var _statics = {}
var _static_tiles = {}
var _tile_changes = {}
var _changed_tile_count = 0
# This gives the collider's name for an instance id and a shape's index.
var _shape_names = {}
var _notes = []
var _skipped = {}


# The tree deletes objects after all else in a physics tick, so this one's end marks the time to look.
class EndOfTick:
	extends Object
	var recorder

	func _notification(what):
		if what == NOTIFICATION_PREDELETE:
			recorder.call_deferred("_sample")


# Puts a note on the timeline. From a signal such as area_entered, it lands on the frame of that overlap.
func note(text):
	if not _stopped:
		_notes.append(str(text))


# Adds a column, such as "hp", to the colliders of an area or a body from now on.
func value(object, key, content):
	var id = object.get_instance_id()
	_values[id] = _values.get(id, {})
	_values[id][_escape(key)] = content


func _ready():
	_shim.source_code = SHIM_3 if _is_old else SHIM_4
	_shim.reload()
	_shim.call("listen", get_tree(), "node_added", self, "_add", [])
	var waiting = [get_tree().root]
	while waiting.size() > 0:
		var node = waiting.pop_back()
		_add(node)
		waiting += node.get_children()


func _physics_process(_delta):
	if _colliders.size() + _maps.size() > 0:
		_write_frame()
	if _stopped:
		return
	_frame += 1
	var marker = EndOfTick.new()
	marker.recorder = self
	get_tree().queue_delete(marker)


func _is(node, family):
	return node.is_class(family) or node.is_class(family + "2D") or node.is_class(family + "3D")


func _is_map(node):
	return node.is_class("TileMap") or node.is_class("TileMapLayer")


func _add(node):
	if _stopped:
		return
	var id = node.get_instance_id()
	if _is(node, "CollisionObject") or _is_map(node):
		_nodes[id] = true
	if _is(node, "Area"):
		_contacts[id] = {}
		for kind in ["area", "body"]:
			_shim.call("listen", node, kind + "_shape_entered", self, "_on_entered", [id])
			_shim.call("listen", node, kind + "_shape_exited", self, "_on_exited", [id])
	for family in UNLOGGED:
		if _is(node, family) and (family != "CSGShape" or node.use_collision):
			_skip(node.get_class(), _name_of(node))


func _on_entered(_source, other, other_shape, own_shape, id):
	if other != null and _contacts.has(id):
		_contacts[id][[own_shape, other.get_instance_id(), other_shape]] = true


func _on_exited(_source, other, other_shape, own_shape, id):
	if other != null and _contacts.has(id):
		_contacts[id].erase([own_shape, other.get_instance_id(), other_shape])


# Only the first of each kind is named, because a game may spawn thousands.
func _skip(kind, label):
	if not _skipped.has(kind):
		_skipped[kind] = true
		_notes.append("Not logged: %s, and any other %s" % [label, kind])


func _name_of(node):
	var scene = get_tree().current_scene
	var full = str(node.get_path())
	return full.trim_prefix("/root/%s/" % scene.name) if scene != null else full


func _sample():
	var nodes = []
	var flat_lead = 0
	for id in _nodes.keys():
		var node = instance_from_id(id)
		if node == null:
			for table in [_nodes, _contacts, _values]:
				table.erase(id)
		elif node.is_inside_tree():
			nodes.append(node)
			flat_lead += 1 if node is Node2D else -1
	var scene = get_tree().current_scene
	if scene != null and scene.get_instance_id() != _scene_id:
		_scene_id = scene.get_instance_id()
		_file = null
	if _file == null:
		_flat = flat_lead > 0
		var servers = ["PhysicsServer", "Physics2DServer"] if _is_old else ["PhysicsServer3D", "PhysicsServer2D"]
		_server = Engine.get_singleton(servers[int(_flat)])
	var maps = {}
	_before = _colliders
	_colliders = {}
	_shape_names = {}
	for node in nodes:
		var id = node.get_instance_id()
		if (node is Node2D) != _flat:
			_skip("3D collider" if _flat else "2D collider", _name_of(node))
		elif _is_map(node):
			maps[id] = _maps.get(id, {"read": null, "tiles": {}, "names": {}})
			maps[id]["state"] = _state_of_map(node)
		else:
			_sample_object(node)
	_maps = maps


func _sample_object(node):
	var id = node.get_instance_id()
	var prefix = "area" if _contacts.has(id) else "body"
	var rid = node.get_rid()
	# A kinematic body reaches its node's place only at the end of the step, so the server is asked.
	var place = _server.area_get_transform(rid) if prefix == "area" else _server.body_get_state(rid, 0)
	var space = _server.call(prefix + "_get_space", rid)
	var owners = node.get_shape_owners()
	var count = 0
	for owner_id in owners:
		count += node.shape_owner_get_shape_count(owner_id)
	if count != _server.call(prefix + "_get_shape_count", rid):
		# The node's indices are then not the server's, and asking for a wrong one ends the game.
		_skip("object with a shape that the engine refused", _name_of(node))
		return
	for owner_id in owners:
		var part = node.shape_owner_get_owner(owner_id)
		var label = _name_of(part if part is Node and part.is_inside_tree() else node)
		var is_polygon = _flat and part != null and part.is_class("CollisionPolygon2D")
		for piece in range(node.shape_owner_get_shape_count(owner_id)):
			var index = node.shape_owner_get_shape_index(owner_id, piece)
			var title = "%s #%d" % [label, index] if _colliders.has(label) and not is_polygon else label
			_shape_names[[id, index]] = title
			if _colliders.has(title):
				continue
			var collider = _collider(node, rid, prefix, index, place, space)
			if is_polygon:
				# The engine has cut the outline into pieces, which Hitscope does for itself.
				collider.type = "outline" if part.build_mode == 1 else "convex"
				collider.data = part.polygon
			collider.filter.disabled = node.is_shape_owner_disabled(owner_id) or space.get_id() == 0
			collider.filter.physics.oneShape = owners.size() == 1
			if _describe(collider, title, _before.get(title)):
				_colliders[title] = collider


func _collider(node, rid, prefix, index, place, space):
	var shape = _server.call(prefix + "_get_shape", rid, index)
	var type = _server.shape_get_type(shape)
	var physics = {"name": _name_of(node), "kind": "area", "masks": "either" if _is_old else "own"}
	var filter = {"body": physics.name, "disabled": false, "physics": physics}
	var data = _server.shape_get_data(shape)
	if _flat and type == 5:
		# A capsule's radius comes second, except in late versions of Godot 4. There it is the smaller number.
		data = Vector2(data.y, data.x) if _is_old or data.y < data.x else data
	var root = get_tree().root
	if space.get_id() != 0 and space != root.get("world_2d" if _flat else "world" if _is_old else "world_3d").space:
		physics.world = str(node.get_viewport().get_path())
	if prefix == "area":
		for key in ["monitoring", "monitorable"]:
			if not node.get(key):
				physics[key] = false
	else:
		var is_character = _is(node, "KinematicBody") or _is(node, "CharacterBody")
		var mode = _server.body_get_mode(rid)
		physics.kind = "static" if mode == 0 else "rigid" if mode > 1 else "character" if is_character else "animatable"
	filter.layer = node.collision_layer if prefix == "area" else _server.body_get_collision_layer(rid)
	filter.mask = node.collision_mask if prefix == "area" else _server.body_get_collision_mask(rid)
	return {
		"id": node.get_instance_id(),
		"type": (SHAPES_2D if _flat else SHAPES_3D)[type] if type < 8 else "height map or custom",
		"data": data,
		"place": place * _server.call(prefix + "_get_shape_transform", rid, index),
		"filter": filter,
	}


# Gives the collider its group and its JSON, or returns false if Hitscope has no such shape.
func _describe(collider, title, before):
	collider.state = [collider.place, hash([collider.type, collider.data]), hash(collider.filter)]
	collider.is_new = before == null or before.id != collider.id
	if not collider.is_new and before.state == collider.state:
		collider.group = before.group
		collider.text = before.text
		collider.filter_text = before.filter_text
		return true
	if not collider.is_new and before.place != collider.place and collider.filter.physics.kind == "static":
		_movers[title] = true
	var geometry = _geometry(collider.type, collider.data, collider.place)
	if geometry == null:
		_skip(collider.type + " shape", title)
		return false
	var kind = collider.filter.physics.kind
	# A stand-in would disagree with the engine, so its group is not watched.
	collider.group = "approximate" if geometry.has("approximate") else kind if kind in ["area", "static"] else "body"
	if collider.type in ["concave", "outline"]:
		collider.filter.physics.shapeClass = "concave"
	var keeps_filter = not collider.is_new and before.type == collider.type and before.state[2] == collider.state[2]
	collider.filter_text = before.filter_text if keeps_filter else _members(collider.filter)
	var fields = [_json(title), collider.group, _members(geometry), collider.filter_text]
	collider.text = '"name":%s,"group":"%s",%s,%s' % fields
	return true


func _axes(place):
	return [place.x, place.y] if _flat else [place.basis.x, place.basis.y, place.basis.z]


func _geometry(type, data, place):
	var axes = _axes(place)
	var zero = place.origin * 0
	if type == "box":
		return _box(place, zero, data)
	if type == "segment":
		return {"shape": "segment", "from": place * data.position, "to": place * data.size}
	if type in ["ball", "capsule", "cylinder"]:
		var radius = data if type == "ball" else data.x if _flat else data.radius
		var height = 2 * radius if type == "ball" else data.y if _flat else data.height
		# Godot 3 leaves a capsule's caps out of its height, and lays a 3D capsule along z.
		var is_old_capsule = _is_old and type == "capsule"
		var along = 2 if is_old_capsule and not _flat else 1
		var half = Vector2(radius, radius) if _flat else Vector3(radius, radius, radius)
		half[along] = height / 2.0 + (radius if is_old_capsule else 0.0)
		var factor = axes[0].length()
		var is_round = type != "cylinder"
		for at in range(axes.size()):
			is_round = is_round and abs(axes[at].length() - factor) <= 1e-5 * factor
			is_round = is_round and abs(axes[at].dot(axes[at - 1])) <= 1e-5 * factor * factor
		if not is_round:
			return _box(place, zero, half, true)
		radius *= 1.0 if abs(factor - 1) < 1e-6 else factor
		if type == "ball":
			return {"shape": "circle" if _flat else "sphere", "center": place.origin, "radius": radius}
		var end = zero
		end[along] = half[along] - half[0]
		return {"shape": "capsule", "from": place * -end, "to": place * end, "radius": radius}
	if not type in ["convex", "concave", "outline"]:
		return null
	var points = Array(data.get("faces", []) if data is Dictionary else data)
	if points.size() < 2:
		return null
	if _flat and points.size() <= 2000:
		var chain = _chain(points) if type == "concave" else points + [points[0]] if type == "outline" else points
		for at in range(chain.size()):
			chain[at] = place * chain[at]
		if chain.size() > 0:
			return {"shape": "polygon" if type == "convex" and chain.size() > 2 else "chain", "vertices": chain}
	var bounds = Rect2(points[0], zero) if _flat else AABB(points[0], zero)
	for point in points:
		bounds = bounds.expand(point)
	return _box(place, bounds.position + bounds.size / 2, bounds.size / 2, true)


# Joins the ends of separate segments into one chain, which is empty if they do not follow one another.
func _chain(ends):
	var chain = [ends[0]]
	for at in range(0, ends.size() - 1, 2):
		if ends[at] != chain.back():
			return []
		chain.append(ends[at + 1])
	return chain


func _box(place, middle, half, is_stand_in = false):
	var box = {"center": place * middle, "half": half}
	var matrix = []
	for axis in _axes(place):
		matrix += [axis.x, axis.y] if _flat else [axis.x, axis.y, axis.z]
	if matrix != ([1.0, 0.0, 0.0, 1.0] if _flat else [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]):
		box.matrix = matrix
	if is_stand_in:
		box.approximate = true
	return box


func _state_of_map(map):
	var state = [map.global_transform, map.tile_set]
	for key in ["tile_data", "collision_layer", "collision_mask", "tile_map_data", "enabled", "collision_enabled"]:
		state.append(map.get(key))
	if map.has_method("get_layers_count"):
		for layer in range(map.get_layers_count()):
			state += [map.get("layer_%d/tile_data" % layer), map.is_layer_enabled(layer)]
	return hash(state)


func _shapes_at(map, shape, place):
	var query = _shim.call("query")
	query.shape_rid = shape
	query.transform = place
	query.margin = 0
	var found = []
	for result in map.get_world_2d().direct_space_state.intersect_shape(query, 2048):
		if result.collider == map:
			found.append(result)
	return found


# A tile map does not list its bodies, so they are looked for in the space, 8 by 8 cells at a time.
func _read_tiles(map, known):
	var cells = []
	if map.has_method("get_layers_count"):
		for layer in range(map.get_layers_count()):
			cells += Array(map.get_used_cells(layer))
	else:
		cells = map.get_used_cells()
	var blocks = {}
	for cell in cells if map.tile_set != null else []:
		var block = Vector2(floor(cell.x / 8.0), floor(cell.y / 8.0))
		var point = map.call("map_to_world" if _is_old else "map_to_local", cell)
		blocks[block] = blocks.get(block, Rect2(point, Vector2())).expand(point)
	var probe = RectangleShape2D.new()
	var before = known.tiles
	known.read = known.state
	known.tiles = {}
	known.names = {}
	for block in blocks.values():
		var area = block.grow(2 * Vector2(map.cell_size if _is_old else map.tile_set.tile_size).length())
		probe.set("extents" if _is_old else "size", area.size / (2 if _is_old else 1))
		var place = map.global_transform * Transform2D(0.0, area.position + area.size / 2)
		for found in _shapes_at(map, probe.get_rid(), place):
			if known.names.has([found.rid, found.shape]):
				continue
			var cell = found.metadata if _is_old else map.get_coords_for_body_rid(found.rid)
			var label = "%s %d,%d" % [_name_of(map), cell.x, cell.y]
			var title = label
			var count = 1
			while known.tiles.has(title):
				count += 1
				title = "%s #%d" % [label, count]
			known.names[[found.rid, found.shape]] = title
			var body_place = _server.body_get_state(found.rid, 0)
			var tile = _collider(map, found.rid, "body", found.shape, body_place, map.get_world_2d().space)
			tile.filter.physics.tileMap = true
			if _describe(tile, title, before.get(title)):
				known.tiles[title] = tile


# Returns the names that each area's shapes overlap, as the engine has signalled them.
func _hits():
	var hits = {}
	for id in _contacts:
		for contact in _contacts[id]:
			var own = _shape_names.get([id, contact[0]])
			var other = _shape_names.get([contact[1], contact[2]])
			if not _is_judged(_colliders.get(own)):
				continue
			hits[own] = hits.get(own, {})
			if _is_judged(_colliders.get(other)):
				hits[own][other] = true
		for map_id in _maps if _contacts[id].size() > 0 else []:
			var area = instance_from_id(id)
			var map = instance_from_id(map_id)
			if area != null and map != null and area.overlaps_body(map):
				_add_tile_hits(hits, area, map)
	return hits


# The signals do not say which tile was met, so the engine is asked.
func _add_tile_hits(hits, area, map):
	var names = _maps[map.get_instance_id()].names
	for index in range(_server.area_get_shape_count(area.get_rid())):
		var own = _shape_names.get([area.get_instance_id(), index])
		var collider = _colliders.get(own)
		if not _is_judged(collider) or collider.filter.disabled:
			continue
		hits[own] = hits.get(own, {})
		for found in _shapes_at(map, _server.area_get_shape(area.get_rid(), index), collider.place):
			var title = names.get([found.rid, found.shape])
			if _is_judged(_tiles.get(title)) and (_is_old or (_tiles[title].filter.layer & collider.filter.mask) != 0):
				hits[own][title] = true


# Bullet, the default for 3D in Godot 3, signals overlaps late, so a correct game would seem to disagree.
func _has_exact_signals():
	return not _server.is_class("BulletPhysicsServer")


func _is_judged(collider):
	return collider != null and collider.group != "approximate"


func _is_gone(id):
	var node = instance_from_id(id)
	return node == null or not node.is_inside_tree()


func _write_frame():
	# The engine signals nothing for what has left the tree since the step.
	for title in _colliders.keys():
		if _is_gone(_colliders[title].id):
			_colliders.erase(title)
	_update_tiles()
	var rows = _changes(_colliders, _statics)
	if _file == null or _count_statics(rows) + _changed_tile_count > MOST_CHANGED_STATICS:
		if not _begin_file():
			return
		rows = _changes(_colliders, _statics)
	var hits = _hits()
	var has_hits = _has_exact_signals()
	var start = '{"frame":%d,' % _frame
	var lines = ""
	for title in rows:
		var collider = _colliders.get(title)
		var more = _values.get(collider.id, {}).duplicate() if collider != null else {}
		if collider != null and collider.group == "area" and has_hits:
			more.hits = hits.get(title, {}).keys()
		if collider != null and collider.is_new and _frame > _first_frame:
			# A name may pass to a new node, which must not be swept from where the old one was.
			more.teleport = true
		lines += start + rows[title] + ("," + _members(more) if more.size() > 0 else "") + "}\n"
	for title in _tile_changes:
		lines += start + _tile_changes[title] + "}\n"
	for text in _notes:
		lines += start + _members({"note": text}) + "}\n"
	_notes = []
	_file.store_string(lines)
	# Seeking flushes the file, and Godot 3.2 has no flush().
	_file.seek_end()


func _update_tiles():
	var has_changed = _maps.keys() != _map_ids
	_map_ids = _maps.keys()
	for id in _maps:
		if _maps[id].read != _maps[id].state and not _is_gone(id):
			_read_tiles(instance_from_id(id), _maps[id])
			has_changed = true
	if has_changed:
		_tiles = {}
		for known in _maps.values():
			for title in known.tiles:
				_tiles[title] = known.tiles[title]
		_tile_changes = _changes(_tiles, _static_tiles)
		_changed_tile_count = _count_statics(_tile_changes)


# Returns the rows that a frame needs. A row without a frame cannot be withdrawn, so it is switched off.
func _changes(colliders, statics):
	var rows = {}
	for title in colliders:
		if statics.get(title, "") != colliders[title].text or _values.has(colliders[title].id):
			rows[title] = colliders[title].text
	for title in statics:
		if not colliders.has(title):
			rows[title] = statics[title].replace('"disabled":false', '"disabled":true')
	return rows


func _stands_still(title, collider):
	return collider.filter.physics.kind == "static" and not _movers.has(title) and not _values.has(collider.id)


# Counts the rows that a new file would not have to repeat in each frame.
func _count_statics(rows):
	var count = 0
	for title in rows:
		var collider = _colliders.get(title, _tiles.get(title))
		count += int(collider == null or _stands_still(title, collider))
	return count


func _begin_file():
	_file_count += 1
	_first_frame = _frame
	var target = path if _file_count == 1 else "%s-%d.%s" % [path.get_basename(), _file_count, path.get_extension()]
	_file = _shim.call("open", target)
	if _file == null:
		printerr("hitscope: recording has stopped: cannot write ", target)
		_stopped = true
		set_physics_process(false)
		return false
	print("hitscope: recording to ", ProjectSettings.globalize_path(target))
	var rule = "godot-physics2d" if _flat else "godot-aabb"
	var header = {"hitscope": 2, "rule": rule, "up": "-y" if _flat else "y"}
	if _has_exact_signals():
		header.watch = watch
	else:
		_notes.append("Not logged: Bullet's overlaps. Set physics/3d/physics_engine to GodotPhysics to get them")
	_file.store_line(_json(header))
	_statics = _write_statics(_colliders)
	_static_tiles = _write_statics(_tiles)
	_tile_changes = _changes(_tiles, _static_tiles)
	_changed_tile_count = 0
	return true


func _write_statics(colliders):
	var statics = {}
	for title in colliders:
		if _stands_still(title, colliders[title]):
			statics[title] = colliders[title].text
			_file.store_line("{%s}" % statics[title])
	return statics


# The engine's own JSON drops digits, and its names differ between the versions.
func _json(item):
	if item is bool:
		return "true" if item else "false"
	if item is int:
		return str(item)
	if item is float:
		return _number(item, 17)
	if item is Vector2:
		return "[%s,%s]" % [_number(item.x), _number(item.y)]
	if item is Vector3:
		return "[%s,%s,%s]" % [_number(item.x), _number(item.y), _number(item.z)]
	if item is Dictionary:
		var table = {}
		for key in item:
			table[_escape(key)] = item[key]
		return "{%s}" % _members(table)
	if item is Array:
		var list = ""
		for each in item:
			list += "," + _json(each)
		return "[%s]" % list.trim_prefix(",")
	return '"%s"' % _escape(item)


func _escape(item):
	var text = str(item).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\t", "\\t")
	return text.strip_escapes()


# The keys must need no escaping.
func _members(table):
	var text = ""
	for key in table:
		text += ',"%s":%s' % [key, _json(table[key])]
	return text.trim_prefix(",")


# Nine digits hold any 32-bit float, which is what a vector is made of.
func _number(number, digits = 9):
	if is_nan(number) or is_inf(number):
		return '"nan"' if is_nan(number) else '"inf"'
	if number == floor(number) and abs(number) < 1e15:
		return str(int(number))
	var power = int(floor(log(abs(number)) / log(10.0)))
	if power < -300:
		return "0"
	if power < -4 or power > 14:
		return "%se%d" % [_number(number / pow(10.0, power), digits), power]
	return ("%.*f" % [int(clamp(digits - 1 - power, 1, 16)), number]).rstrip("0").trim_suffix(".")
