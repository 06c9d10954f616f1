const GOOD = `C 27, 32, 51
NO ./brick.xpm
  SO   ./stone.xpm

WE ./old wood.xpm
EA ./metal.xpm
F 84,64,56

1111
10N1
1111`;

export const SAMPLES = {
  good: GOOD,
  twice: GOOD.replace('WE', 'NO'),
  color: GOOD.replace('64', '64r'),
  missing: GOOD.replace('EA ./metal.xpm', ''),
  late: `${GOOD.replace('F 84,64,56\n', '')}\nF 84,64,56`,
};

export const SAMPLE_LABELS = {
  good: { en: 'Valid', ko: '올바른 파일' },
  twice: { en: 'Broken 1', ko: '잘못된 파일 1' },
  color: { en: 'Broken 2', ko: '잘못된 파일 2' },
  missing: { en: 'Broken 3', ko: '잘못된 파일 3' },
  late: { en: 'Broken 4', ko: '잘못된 파일 4' },
};
