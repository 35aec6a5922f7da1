"""The peer of `hitscope render` for SVG: two translucent boxes at 1600x900, written to argv[1]."""
import sys

from matplotlib.figure import Figure

figure = Figure(figsize=(16, 9), dpi=100)
axes = figure.add_subplot(projection="3d")
axes.bar3d(5, 5, 5, 5, 5, 5, color="#0072b233", edgecolor="#0072b2")
axes.bar3d(7, 7, 14, 5, 5, 3, color="#d9820033", edgecolor="#d98200")
figure.savefig(sys.argv[1])
