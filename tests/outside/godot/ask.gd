extends SceneTree
# Has Godot 3 save seeded scenes, load them again, and say what its physics makes of them.
# Each scene NAME.tscn gets its answers in NAME.tsv, one to a line.

const Scenes = preload("res://scenes.gd")
const Probe = preload("res://probe.gd")

var scenes = Scenes.new()
var lines = PoolStringArray()


func _initialize():
	yield(ask("shapes", scenes.every_shape(false), "answer_bounds"), "completed")
	yield(ask("solids", scenes.every_shape(true), "answer_bounds"), "completed")
	yield(ask("tiles", scenes.tile_maps(), "answer_tiles"), "completed")
	yield(ask("clips", scenes.clips(), "answer_clips"), "completed")
	for number in range(4):
		var crowd = scenes.crowd(number, number == 3)
		yield(ask("crowd%d" % number, crowd, "answer_overlaps"), "completed")
	quit()


func ask(title, built, answer):
	var packed = PackedScene.new()
	packed.pack(built)
	var path = "res://out/%s.tscn" % title
	ResourceSaver.save(path, packed)
	built.free()
	var scene = ResourceLoader.load(path, "", true).instance()
	root.add_child(scene)
	yield(settle(), "completed")
	lines = PoolStringArray()
	yield(call(answer, scene), "completed")
	var file = File.new()
	file.open("res://out/%s.tsv" % title, File.WRITE)
	file.store_string(lines.join("\n") + "\n")
	file.close()
	scene.free()


func settle():
	for _step in range(3):
		yield(self, "physics_frame")


func write(fields):
	var texts = PoolStringArray()
	for field in fields:
		texts.append("%.3f" % field if field is float else str(field))
	lines.append(texts.join("\t"))


func objects_in(node):
	var found = [node] if node is CollisionObject2D or node is CollisionObject else []
	for child in node.get_children():
		found += objects_in(child)
	return found


# A line is a shape's path and its low and high end on each axis.
func answer_bounds(scene):
	for object in objects_in(scene):
		write([scene.get_path_to(object.get_child(0))] + Probe.new(object).bounds())
	yield(settle(), "completed")


func answer_tiles(scene):
	for map in scene.get_children():
		for cell in map.get_used_cells():
			write(["%s %d,%d" % [map.name, cell.x, cell.y]] + Probe.new(map, cell).bounds())
	yield(settle(), "completed")


# A line is a clip, a frame, a shape's path, and its bounds unless it is switched off.
func answer_clips(scene):
	for clip in scene.get_node("Player").get_animation_list():
		# Loads of one file share their shapes, which a clip may resize, so each clip gets a file.
		var file = "res://%s.tscn" % clip
		Directory.new().copy(scene.filename, file)
		var copy = load(file).instance()
		root.add_child(copy)
		var player = copy.get_node("Player")
		player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
		player.play(clip)
		var animation = player.get_animation(clip)
		var count = int(ceil(animation.length * 60 - 0.001)) + (0 if animation.loop else 1)
		for frame in range(count):
			player.advance(0.0 if frame == 0 else 1.0 / 60)
			yield(settle(), "completed")
			for object in objects_in(copy):
				var path = copy.get_path_to(object.get_child(0))
				write([clip, frame, path] + Probe.new(object).bounds())
		copy.free()


# A line is an area or a ray, and one object that it sees.
func answer_overlaps(scene):
	for node in scene.get_children():
		var seen = []
		if node is Area2D or node is Area:
			seen = node.get_overlapping_areas() + node.get_overlapping_bodies() if node.monitoring else []
		elif node is RayCast2D:
			while node.is_colliding():
				seen.append(node.get_collider())
				node.add_exception(node.get_collider())
				node.force_raycast_update()
		var names = []
		for other in seen:
			names.append(other.name)
		names.sort()
		for other in names:
			write([node.name, other])
	yield(settle(), "completed")
