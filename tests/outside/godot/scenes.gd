extends Reference
# Builds the seeded scenes that ask.gd saves and asks about.

const TRIANGLE = [Vector2(1, 2), Vector2(9, 3), Vector2(4, 7)]
const HOOK = [Vector2(-9, -7), Vector2(11, -7), Vector2(11, 12), Vector2(4, 12), Vector2(4, -1), Vector2(-9, -1)]

var random = RandomNumberGenerator.new()
var top


func start(node, number):
	random.seed = number + 1
	node.name = "Scene"
	top = node


func add(parent, node, title, properties = {}):
	node.name = title
	parent.add_child(node)
	node.owner = top
	return configured(node, properties)


func configured(object, properties):
	for key in properties:
		object.set(key, properties[key])
	return object


func between(low, high):
	return stepify(random.randf_range(low, high), 0.01)


func pick(choices):
	return choices[random.randi() % choices.size()]


func vector(solid, reach):
	var flat = Vector2(between(-reach, reach), between(-reach, reach))
	return Vector3(flat.x, flat.y, between(-reach, reach)) / 10 if solid else flat


func flat_shapes():
	return [
		RectangleShape2D.new(),
		CircleShape2D.new(),
		CapsuleShape2D.new(),
		SegmentShape2D.new(),
		configured(RectangleShape2D.new(), {extents = Vector2(between(2, 20), between(2, 20))}),
		configured(CircleShape2D.new(), {radius = between(2, 20)}),
		configured(CapsuleShape2D.new(), {radius = between(2, 12), height = between(1, 30)}),
		configured(SegmentShape2D.new(), {a = vector(false, 20), b = vector(false, 20)}),
		configured(ConvexPolygonShape2D.new(), {points = PoolVector2Array(TRIANGLE)}),
	]


func solid_shapes():
	return [
		BoxShape.new(),
		SphereShape.new(),
		CapsuleShape.new(),
		configured(BoxShape.new(), {extents = Vector3(between(0.2, 2), between(0.2, 2), between(0.2, 2))}),
		configured(SphereShape.new(), {radius = between(0.2, 2)}),
		configured(CapsuleShape.new(), {radius = between(0.2, 1), height = between(0.5, 3)}),
	]


func add_shape(body, shape):
	if shape is Shape or shape is Shape2D:
		return add(body, CollisionShape.new() if shape is Shape else CollisionShape2D.new(), "Shape", {shape = shape})
	return add(body, CollisionPolygon2D.new(), "Shape", {polygon = PoolVector2Array(HOOK), build_mode = shape})


func scatter(node, reach):
	var solid = node is Spatial
	node.set("translation" if solid else "position", vector(solid, reach))
	node.rotation_degrees = vector(true, 1800) if solid else pick([0, 90, between(-180, 180), between(-180, 180)])


# Each shape stands under a parent that is turned, and scaled evenly or mirrored. Boxes and polygons are
# also stretched, which shears them.
func every_shape(solid):
	start(Spatial.new() if solid else Node2D.new(), 0)
	for _round in range(4):
		var shapes = solid_shapes() if solid else flat_shapes() + [0, 1]
		if not solid:
			shapes.append(configured(ConcavePolygonShape2D.new(), {segments = PoolVector2Array([
				HOOK[0], HOOK[1], HOOK[1], HOOK[2], HOOK[2], HOOK[3]])}))
		for shape in shapes:
			var parent = add(top, Spatial.new() if solid else Node2D.new(), "P%d" % top.get_child_count())
			scatter(parent, 200)
			if not solid:
				var size = between(0.5, 2)
				var is_round = shape is CircleShape2D or shape is CapsuleShape2D
				parent.scale = Vector2(size * pick([1, -1]), size if is_round else between(0.5, 2))
			var body = add(parent, StaticBody.new() if solid else StaticBody2D.new(), "Body")
			scatter(body, 20)
			scatter(add_shape(body, shape), 20)
	return top


func tile_set():
	var tiles = TileSet.new()
	var texture = configured(GradientTexture.new(), {width = 8})
	var shape = configured(ConvexPolygonShape2D.new(), {points = PoolVector2Array(TRIANGLE)})
	var sizes = [Vector2(16, 16), Vector2(16, 28), Vector2(30, 16), Vector2(64, 64), Vector2(64, 64)]
	for id in range(sizes.size()):
		tiles.create_tile(id)
		tiles.tile_set_texture(id, texture)
		tiles.tile_set_region(id, Rect2(Vector2(3, 5), sizes[id]))
		tiles.tile_add_shape(id, shape, Transform2D(0.3 * id, Vector2(id, 2 * id)))
		if id >= 3:
			tiles.tile_set_tile_mode(id, id - 2)
			tiles.autotile_set_size(id, Vector2(16, 20))
			var box = configured(RectangleShape2D.new(), {extents = Vector2(2, 3)})
			tiles.tile_add_shape(id, box, Transform2D(0, Vector2(5, 4)), false, Vector2(1, 2))
	return tiles


# Every kind of grid, with each of the eight flips of a square, a tall, a wide, an auto and an atlas tile.
func tile_maps():
	start(Node2D.new(), 0)
	var tiles = tile_set()
	var grids = [
		{},
		{rotation = 0.4, scale = Vector2(1.5, -0.75), position = Vector2(7.5, -3)},
		{mode = TileMap.MODE_ISOMETRIC, cell_size = Vector2(33, 17)},
		{mode = TileMap.MODE_CUSTOM, cell_custom_transform = Transform2D(Vector2(20, -3), Vector2(-5, 18), Vector2())},
		{cell_half_offset = TileMap.HALF_OFFSET_X, cell_size = Vector2(17, 16), cell_y_sort = true},
		{cell_half_offset = TileMap.HALF_OFFSET_NEGATIVE_Y, cell_tile_origin = TileMap.TILE_ORIGIN_CENTER},
		{centered_textures = true},
		{compatibility_mode = true},
		{compatibility_mode = true, cell_tile_origin = TileMap.TILE_ORIGIN_CENTER},
		{compatibility_mode = true, cell_tile_origin = TileMap.TILE_ORIGIN_BOTTOM_LEFT},
	]
	for grid in grids:
		var map = add(top, TileMap.new(), "Map%d" % top.get_child_count(), {tile_set = tiles, cell_size = Vector2(16, 16)})
		configured(map, grid)
		for id in range(5):
			for flips in range(8):
				var part = Vector2(1, 2) if id == 3 else Vector2()
				map.set_cell(flips - 4, id - 2, id, flips & 1, flips & 2, flips & 4, part)
	return top


# `keys` lists a time, a value and a transition for each key.
func add_track(clip, path, keys, interpolation = Animation.INTERPOLATION_LINEAR, update = Animation.UPDATE_CONTINUOUS):
	var track = clip.add_track(Animation.TYPE_VALUE)
	clip.track_set_path(track, path)
	clip.track_set_interpolation_type(track, interpolation)
	clip.value_track_set_update_mode(track, update)
	for key in keys:
		clip.track_insert_key(track, key[0], key[1], key[2] if key.size() > 2 else 1)
	return track


func add_clip(title, length, loops = false):
	var clip = configured(Animation.new(), {length = length, loop = loops})
	top.get_node("Player").add_animation(title, clip)
	return clip


func clips():
	start(Node2D.new(), 0)
	add(top, AnimationPlayer.new(), "Player")
	var arm = add(top, Node2D.new(), "Arm", {position = Vector2(5, -8)})
	var blade = configured(RectangleShape2D.new(), {extents = Vector2(12, 3)})
	add_shape(add(arm, Area2D.new(), "Sword", {position = Vector2(30, 0)}), blade).disabled = true
	add_shape(add(top, Area2D.new(), "Twin", {position = Vector2(0, 90)}), blade)
	add_shape(add(arm, Area2D.new(), "Fist"), CapsuleShape2D.new())
	add_shape(add(top, Area2D.new(), "Cape"), 0)

	var swing = add_clip("swing", 0.3)
	add_track(swing, "Arm:rotation_degrees", [[0.03, -40.0, 2.5], [0.12, 100.0, 0.4], [0.2, 80.0, -2], [0.29, 0.0]])
	var switches = [[0.04, false], [0.21, true]]
	add_track(swing, "Arm/Sword/Shape:disabled", switches, Animation.INTERPOLATION_LINEAR, Animation.UPDATE_DISCRETE)
	add_track(swing, "Arm:position", [[0.06, Vector2(0, 0), 0], [0.14, Vector2(20, 6)], [0.25, Vector2(-7, 9)]])

	var grow = add_clip("grow", 0.2)
	add_track(grow, "Arm/Sword/Shape:shape:extents", [[0, Vector2(2, 2)], [0.2, Vector2(20, 6)]])
	add_track(grow, "Arm/Sword/Shape:disabled", [[0, true], [0.09, false]])
	add_track(grow, "Arm/Fist/Shape:shape:radius", [[0, 3.0], [0.11, 9.0]], Animation.INTERPOLATION_NEAREST)
	add_track(grow, "Arm/Fist/Shape:shape:height", [[0.11, 44.0]])
	add_track(grow, "Arm:scale", [[0, Vector2(1, 1)], [0.2, Vector2(-2, -2)]], Animation.INTERPOLATION_NEAREST)
	var wide = Transform2D().scaled(Vector2(3, 2)).xform(PoolVector2Array(TRIANGLE))
	add_track(grow, "Cape/Shape:polygon", [[0, PoolVector2Array(TRIANGLE)], [0.15, wide]])

	var circle = add_clip("circle", 0.3, true)
	var stops = [[0.05, Vector2(0, 0)], [0.1, Vector2(30, 5)], [0.2, Vector2(10, 40)], [0.26, Vector2(-20, 8)]]
	add_track(circle, "Arm:position", stops, Animation.INTERPOLATION_CUBIC)
	add_track(circle, "Twin:position:x", [[0.1, 10.0], [0.2, 50.0]])
	circle.track_set_interpolation_loop_wrap(add_track(circle, "Cape:position", stops), false)
	add_track(circle, "Arm:rotation_degrees", [[0, 0], [0.25, 50]])

	var curve = add_clip("curve", 0.25)
	var track = curve.add_track(Animation.TYPE_BEZIER)
	curve.track_set_path(track, "Arm:position:y")
	curve.bezier_track_insert_key(track, 0.04, 3, Vector2(-0.02, 0), Vector2(0.05, 40))
	curve.bezier_track_insert_key(track, 0.22, 25, Vector2(-0.07, 15), Vector2(0.02, 0))
	return top


# Areas, bodies and rays with random shapes and filters, close enough together that many overlap.
func crowd(number, solid):
	start(Spatial.new() if solid else Node2D.new(), number)
	for index in range(36):
		var kind = pick(["area", "area", "area", "static", "kinematic", "frozen"])
		var classes = {"area": [Area2D, Area], "static": [StaticBody2D, StaticBody],
			"kinematic": [KinematicBody2D, KinematicBody], "frozen": [RigidBody2D, RigidBody]}
		var object = add(top, classes[kind][int(solid)].new(), "%s%d" % [kind, index], {
			collision_layer = random.randi() % 8, collision_mask = random.randi() % 8})
		if kind == "area":
			configured(object, {monitoring = random.randf() < 0.8, monitorable = random.randf() < 0.7})
		elif kind == "frozen":
			object.mode = pick([RigidBody2D.MODE_STATIC, RigidBody2D.MODE_KINEMATIC])
		scatter(object, 30)
		add_shape(object, pick(solid_shapes() if solid else flat_shapes() + [0])).disabled = random.randf() < 0.1
	for index in range(0 if solid else 6):
		add(top, RayCast2D.new(), "ray%d" % index, {
			position = Vector2(-90, between(-30, 30)), cast_to = Vector2(between(60, 160), between(-30, 30)),
			enabled = index > 0, collision_mask = random.randi() % 8,
			collide_with_areas = index % 2 == 1, collide_with_bodies = index != 3})
	return top
