extends Reference
# Finds the bounds of one object, or of one cell of a tile map, by pushing a large box against it.
# The physics server says where they touch, so no formula of Hitscope's is repeated here.

var target
var cell
var solid
var reach


func _init(object, of_cell = null):
	target = object
	cell = of_cell
	solid = object is Spatial
	reach = 100.0 if solid else 1024.0


# The low and the high end on each axis, or nothing if the object has no shape in the world.
func bounds():
	if not meets(0, 1, -reach):
		return []
	var ends = []
	for axis in range(3 if solid else 2):
		for side in [-1, 1]:
			var inside = -reach
			var outside = reach
			for _step in range(24):
				var middle = (inside + outside) / 2
				if meets(axis, side, middle):
					inside = middle
				else:
					outside = middle
			ends.append(side * inside)
	return ends


# Whether the target reaches past `edge`, measured toward `side` of the axis.
func meets(axis, side, edge):
	var center = Vector3() if solid else Vector2()
	center[axis] = side * (edge + reach)
	var query = PhysicsShapeQueryParameters.new() if solid else Physics2DShapeQueryParameters.new()
	var box = BoxShape.new() if solid else RectangleShape2D.new()
	box.extents = Vector3(reach, reach, reach) if solid else Vector2(reach, reach)
	query.set_shape(box)
	query.transform = Transform(Basis(), center) if solid else Transform2D(0, center)
	query.collide_with_areas = true
	query.margin = 0
	var world = target.get_world() if solid else target.get_world_2d()
	for found in world.direct_space_state.intersect_shape(query, 1000):
		if found.collider == target and (cell == null or found.metadata == cell):
			return true
	return false
