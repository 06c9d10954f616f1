// The text of a .cub file. Its first line is the one that starts with R.
// ko: .cub 파일의 내용입니다. R로 시작하는 줄이 파일의 첫 줄입니다.
export const LEVEL_FILE = `R 480 320
NO ./art/wall-north.png
SO ./art/wall-south.png
WE ./art/wall-west.png
EA ./art/wall-east.png
S  ./art/barrel.png
F 84,64,56
C 27,32,51

   11111
1111020111
1000000001
1021000101
1000002001
1110000111
  100001
  100N01
  111111
`;
