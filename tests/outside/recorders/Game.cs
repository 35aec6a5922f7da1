// Runs the manual's C# lines, which take the place of the line MANUAL, with stand-ins for Unity's types.

struct Vector3 { public float x, y, z; }
struct Bounds { public Vector3 center, extents; }
static class Time { public static int frameCount = 7; }

static class Game {
    static void Main() {
        System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        string name = "a \"b\", c|d\\é☃", tag = "odd";
        var bounds = new Bounds {
            center = new Vector3 { x = 1f / 3, y = 1000.5f, z = 0 },
            extents = new Vector3 { x = 0.5f, y = 0.25f, z = 1e-7f },
        };
        MANUAL
    }
}
