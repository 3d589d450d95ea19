// A photo: shrunk, shown with what was read, and never kept beyond this page.
import { byId, element } from "./dom.js";
import { Refusal } from "./server.js";

const JPEG_QUALITY = 0.9;
// As shares of a card's own width: that of its label, and that of its close-up.
const [LABEL, CLOSE_UP] = [0.45, 1.25];

// The browser turns it upright. Drawing it leaves behind its EXIF, which can say where it was taken.
export async function shrunk(file, side) {
  const whole = await createImageBitmap(file).catch(() => {
    throw new Refusal("this browser cannot open that file as a picture; try a JPEG or a PNG");
  });
  const scale = Math.min(1, side / Math.max(whole.width, whole.height));
  const [width, height] = [whole.width, whole.height].map((n) => Math.max(1, Math.round(n * scale)));
  const canvas = element("canvas", { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(whole, 0, 0, width, height);
  whole.close();
  return canvas;
}

export const asJpeg = (canvas) =>
  new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));

export function showPhoto(canvas) {
  const { width = 0, height = 0 } = canvas ?? {};
  const picture = Object.assign(byId("picture"), { width, height });
  byId("photo").hidden = !canvas;
  if (!canvas) return;
  byId("photo").style.setProperty("--aspect", width / height);
  picture.getContext("2d").drawImage(canvas, 0, 0);
}

// Each mark has a card's corners, a class, the children of its label, and what a tap does.
export function showMarks(marks) {
  const { width, height } = byId("picture");
  const outlines = shape("svg", { viewBox: `0 0 ${width} ${height}` });
  const labels = marks.map(({ corners, className, children, onclick }) => {
    const outline = shape("polygon", { points: corners.join(" "), class: className });
    outlines.append(Object.assign(outline, { onclick }));
    const label = element("span", { className: `label ${className}`, onclick }, ...children);
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const wide = LABEL * (Math.max(...xs) - Math.min(...xs));
    // At the card's foot, where it hides little of the ink.
    Object.assign(label.style, {
      left: `${(100 * (placeOf(corners).x - wide / 3)) / width}%`,
      bottom: `${Math.max(0, 100 - (100 * Math.max(...ys)) / height)}%`,
      width: `${(100 * wide) / width}%`,
    });
    return label;
  });
  byId("marks").replaceChildren(outlines, ...labels);
}

export function showCloseUp(corners) {
  const canvas = Object.assign(byId("close-up"), { hidden: !corners });
  if (!corners) return;
  const [pen, { x, y, length, angle }] = [canvas.getContext("2d"), placeOf(corners)];
  const scale = canvas.width / (CLOSE_UP * length);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(scale, scale);
  pen.rotate(-angle);
  pen.drawImage(byId("picture"), -x, -y);
  pen.resetTransform();
}

// The first two corners end a long side.
function placeOf(corners) {
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  const [across, down] = [0, 1].map((axis) => corners[1][axis] - corners[0][axis]);
  return { x, y, length: Math.hypot(across, down), angle: Math.atan(down / across) };
}

function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
