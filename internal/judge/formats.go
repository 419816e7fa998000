package judge

import "chessdemo/internal/text"

// Formats lists the formats that can be read.
var Formats = []Format{
	{
		Name: "knight-distance", Summary: text.New("format.knightDistance"),
		Sample: "3\n1 1 2 2\n10 20 13 24\n1 1 200 200\n",
		layout: announced, read: readKnightDistance, answer: answerDistance,
	},
	{
		Name: "knight-reach", Summary: text.New("format.knightReach"),
		Sample: "9 3\n2 4\n",
		layout: single, read: readKnightReach, answer: answerReach,
	},
}
