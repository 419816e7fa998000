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
	{
		Name: "poj1915", Summary: text.New("format.poj1915"),
		Sample: "2\n8\n0 0\n1 1\n30\n4 9\n25 17\n",
		layout: announced, read: readPOJ1915, answer: answerDistance,
	},
	{
		Name: "uva439", Summary: text.New("format.uva439"),
		Sample: "g1 f3\nd4 f6\nh1 g2\n",
		layout: untilEnd, read: readUVa439, answer: answerUVa439,
	},
	{
		Name: "p1443", Summary: text.New("format.p1443"),
		Sample: "3 5 2 1\n",
		layout: single, read: readP1443, answer: answerMatrix,
	},
	{
		Name: "cses3218", Summary: text.New("format.cses3218"),
		Sample: "3\n2 2\n9 14\n1000000000 7\n",
		layout: announced, read: readCSES3218, answer: answerDistance,
	},
	{
		Name: "knightjump", Summary: text.New("format.knightjump"),
		Sample: "5\n.....\n..#..\n.....\n.#...\n....K\n",
		layout: single, read: readKnightJump, answer: answerKnightJump,
	},
	{
		Name: "oj7206", Summary: text.New("format.oj7206"),
		Sample: "1 1\n5 3\n2\n1 2\n4 4\n",
		layout: single, read: readOJ7206, answer: answerRoute,
	},
	{
		Name: "p1219", Summary: text.New("format.p1219"),
		Sample: "7\n",
		layout: single, read: readP1219, answer: answerP1219,
	},
	{
		Name: "oj2754", Summary: text.New("format.oj2754"),
		Sample: "3\n2\n46\n91\n",
		layout: announced, read: readOJ2754, answer: answerOJ2754,
	},
	{
		Name: "cses1624", Summary: text.New("format.cses1624"),
		Sample: "*.......\n........\n...**...\n........\n........\n.*....*.\n........\n........\n",
		layout: single, read: readCSES1624, answer: answerCount,
	},
	{
		Name: "alds1-13a", Summary: text.New("format.alds113a"),
		Sample: "3\n0 2\n3 7\n7 5\n",
		layout: single, read: readALDS, answer: answerBoard,
	},
}
