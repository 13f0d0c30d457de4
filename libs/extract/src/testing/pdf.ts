export interface PdfPage {
  /** Each as its size in points and its text, from the top down. */
  lines: [number, string][];
  /** Linked from the first line. */
  link?: string;
}

/** Writes a small PDF. `information` is the inside of its Info dictionary. */
export function makePdf(pages: PdfPage[], information = ''): Buffer {
  const firstPage = 5;
  const kids = pages.map((_, index) => `${firstPage + 2 * index} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    `<< ${information} >>`,
  ];
  for (const { lines, link } of pages) {
    const shown = lines.map(([size, text]) => `/F ${size} Tf (${text}) Tj 0 ${-1.2 * size} Td`);
    const content = `BT 50 750 Td ${shown.join(' ')} ET`;
    const annotation = `<< /Subtype /Link /Rect [45 745 590 765] /A << /S /URI /URI (${link}) >> >>`;
    objects.push(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents ${objects.length + 2} 0 R
          /Resources << /Font << /F 3 0 R >> >> /Annots [${link ? annotation : ''}] >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    );
  }
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R >>`;
  return Buffer.from(`${file}${table}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, 'latin1');
}
