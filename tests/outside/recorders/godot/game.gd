extends Node
# Plays the scene that SCENE names for FRAMES physics steps, while the autoload records it at TRACE.

var scene = OS.get_environment("SCENE")
var random = RandomNumberGenerator.new()
var speeds = {}
var frame = 0
var hp = 10


func _ready():
	Hitscope.path = OS.get_environment("TRACE")
	random.seed = int(OS.get_environment("SEED"))
	call("build_" + scene)


func _physics_process(_delta):
	for node in speeds:
		if node.is_inside_tree():
			var step = speeds[node] * (1 if (frame / 40) % 2 == 0 else -1)
			node.transform.origin += step
	if has_method("play_" + scene):
		call("play_" + scene)
	frame += 1
	if frame > int(OS.get_environment("FRAMES")):
		get_tree().quit()


func made(type, properties):
	var object = ClassDB.instance(type)
	for key in properties:
		object.set(key, properties[key])
	return object


func add(type, title, place, shapes, properties = {}):
	var node = made(type, properties)
	node.name = title
	node.transform.origin = place
	for shape in shapes:
		var part = shape
		if not shape is Node:
			part = made("CollisionShape2D" if node is Node2D else "CollisionShape", {"shape": shape})
		part.name = "Shape" if node.get_child_count() == 0 else "Shape%d" % node.get_child_count()
		node.add_child(part)
	add_child(node)
	return node


func rectangle(x, y):
	return made("RectangleShape2D", {"extents": Vector2(x, y)})


func tile_map(title, cells):
	var tiles = TileSet.new()
	var texture = ImageTexture.new()
	var image = Image.new()
	image.create(16, 16, false, Image.FORMAT_RGB8)
	texture.create_from_image(image)
	tiles.create_tile(0)
	tiles.tile_set_texture(0, texture)
	tiles.tile_add_shape(0, rectangle(8, 8), Transform2D(0, Vector2(8, 8)))
	var map = made("TileMap", {"name": title, "tile_set": tiles, "cell_size": Vector2(16, 16)})
	for cell in cells:
		map.set_cellv(cell, 0)
	add_child(map)
	return map


func build_level():
	tile_map("Ground", [Vector2(0, 2), Vector2(1, 2), Vector2(2, 2), Vector2(3, 2)])
	add("StaticBody2D", "Wall, é", Vector2(100.1, 0), [rectangle(4, 20)])
	add("StaticBody2D", "Door", Vector2(200, 0), [rectangle(4, 20)])
	add("StaticBody2D", "Sea", Vector2(0, 900), [LineShape2D.new()])
	var hero = add("KinematicBody2D", "Hero", Vector2(0, 0), [made("CapsuleShape2D", {"radius": 3, "height": 10})])
	speeds[hero] = Vector2(3, 0)
	var spikes = made("CollisionPolygon2D", {"polygon": [Vector2(0, 0), Vector2(9, 0), Vector2(4, 2), Vector2(0, 9)]})
	add("Area2D", "Trap", Vector2(20.5, -4), [spikes]).connect("body_entered", self, "on_trap")
	add("Area2D", "Ghost", Vector2(20, 0), [rectangle(1, 1)], {"collision_layer": 2, "collision_mask": 2})
	speeds[add("Area2D", "Drop", Vector2(24, 10.5), [made("CircleShape2D", {"radius": 2})])] = Vector2(0, 3)
	var arrow = add("Area2D", "Arrow", Vector2(70, 0), [rectangle(4, 1)], {"rotation_degrees": 30})
	arrow.connect("body_entered", self, "on_arrow", [arrow])
	speeds[arrow] = Vector2(5, 0)
	add_child(made("RayCast2D", {"name": "Sight"}))


func play_level():
	Hitscope.value($Hero, "hp", hp)
	if frame == 9:
		$Door.queue_free()
	if frame == 10:
		$Ground.set_cell(1, 2, -1)


func on_trap(_body):
	hp -= 3
	Hitscope.note('damage "3"')


func on_arrow(_body, arrow):
	speeds.erase(arrow)
	arrow.queue_free()


func flat_shape():
	var size = random.randf_range(4, 14)
	var outline = [Vector2(-size, -5), Vector2(size, -4), Vector2(1, 1), Vector2(-3, size)]
	match random.randi() % 6:
		0:
			return made("CircleShape2D", {"radius": size})
		1:
			return made("CapsuleShape2D", {"radius": size / 2, "height": 9})
		2:
			return made("CollisionPolygon2D", {"polygon": outline})
		3:
			return made("SegmentShape2D", {"a": outline[0], "b": outline[3]})
	return rectangle(size, 5)


func solid_shape():
	var size = random.randf_range(4, 14)
	match random.randi() % 5:
		0:
			return made("SphereShape", {"radius": size})
		1:
			return made("CapsuleShape", {"radius": size / 2, "height": 9})
		2:
			return made("ConvexPolygonShape", {"points": [spread(9), spread(9), spread(9), spread(9)]})
	return made("BoxShape", {"extents": Vector3(size, 5, 7)})


func spread(reach):
	var vector = Vector3()
	for axis in range(3):
		vector[axis] = random.randf_range(-reach, reach)
	return vector if scene == "solids" else Vector2(vector.x, vector.y)


func build_solids():
	build_crowd()


# A seeded crowd of areas and bodies that slide and turn through each other on random layers.
func build_crowd():
	var is_flat = scene == "crowd"
	if is_flat:
		tile_map("Ground", [Vector2(-1, 1), Vector2(0, 1), Vector2(1, 1), Vector2(1, 0)])
	for number in range(int(OS.get_environment("COUNT"))):
		var type = ["Area", "Area", "KinematicBody", "Area", "StaticBody", "RigidBody"][number % 6]
		var shapes = []
		for _count in range(2 if number % 4 == 0 else 1):
			shapes.append(flat_shape() if is_flat else solid_shape())
		var properties = {"collision_layer": 1 + random.randi() % 3, "collision_mask": 1 + random.randi() % 3}
		properties.rotation = random.randf() * 6 if is_flat else spread(3)
		properties.gravity_scale = 0
		properties.linear_velocity = spread(60)
		var node = add(type + ("2D" if is_flat else ""), type + str(number), spread(30 if is_flat else 18), shapes, properties)
		if shapes.size() > 1:
			node.get_child(1).transform.origin = spread(12)
		if not type in ["StaticBody", "RigidBody"]:
			speeds[node] = spread(2)


func play_crowd():
	$Area0.rotation += 0.05
	if frame % 7 == 6:
		$Area1/Shape.set_deferred("disabled", not $Area1/Shape.disabled)


# A large level arrives after the recording has begun.
func build_levels():
	speeds[add("Area2D", "Hero", Vector2(8, -9), [rectangle(2, 2)])] = Vector2(0, 1)


func play_levels():
	if frame == 3:
		var cells = []
		for at in range(int(OS.get_environment("COUNT"))):
			cells.append(Vector2(at % 150, at / 150))
		tile_map("Ground", cells)
