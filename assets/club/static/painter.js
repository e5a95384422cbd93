// Paints the stamps that the club sends. game/ui/remote/frames.py describes a frame.

const PLAIN = 0;
const UNTINTED = 0xffffff;
const MOST_TINTED_PIXELS = 4_000_000;

/**
 * @typedef {[number, number, number, number]} Area
 * @typedef {object} Frame
 * @property {[number, number]} size
 * @property {Area[]} areas What has changed.
 * @property {[number, [number, number], Area | null][]} batches A count, an offset and a clip.
 * @property {number[][]} steps
 */

export class Painter {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = penOf(canvas, { alpha: false });
    /** @type {Map<number, ImageBitmap>} */
    this.pictures = new Map();
    /** @type {Map<number, HTMLCanvasElement>} */
    this.tinted = new Map();
    this.tintedPixels = 0;
    /** @type {number[][]} */
    this.stamps = [];
  }

  /** Forget everything, and leave nothing of the board on the page. */
  clear() {
    this.forget([...this.pictures.keys()]);
    this.tinted.clear();
    this.stamps = [];
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** @param {number[]} numbers */
  forget(numbers) {
    for (const number of numbers) {
      this.pictures.get(number)?.close();
      this.pictures.delete(number);
    }
  }

  /** @param {Frame} frame */
  paint({ size, areas, batches, steps }) {
    const { canvas, pen, stamps: before } = this;
    this.stamps = steps.flatMap((step) =>
      step.length === 2 ? before.slice(step[0], step[0] + step[1]) : [step],
    );
    if (canvas.width !== size[0] || canvas.height !== size[1]) {
      [canvas.width, canvas.height] = size;
    }
    for (const area of areas) {
      pen.fillStyle = "#000";
      pen.fillRect(...area);
      let first = 0;
      for (const [count, offset, clip] of batches) {
        const seen = clip ? overlap(area, clip) : area;
        this.paintBatch(this.stamps.slice(first, first + count), offset, seen);
        first += count;
      }
    }
  }

  /**
   * @param {number[][]} stamps
   * @param {[number, number]} offset
   * @param {Area} area
   */
  paintBatch(stamps, [dx, dy], area) {
    const { pen } = this;
    const [left, top] = [area[0] - dx, area[1] - dy];
    const [right, bottom] = [left + area[2], top + area[3]];
    pen.save();
    pen.beginPath();
    pen.rect(...area);
    pen.clip();
    pen.translate(dx, dy);
    for (const [number, x, y, width, height, tint, alpha, angle] of stamps) {
      const across = (angle ? Math.hypot(width, height) : Math.abs(width)) / 2;
      const down = angle ? across : Math.abs(height) / 2;
      if (x + across <= left || x - across >= right || y + down <= top || y - down >= bottom) {
        continue;
      }
      pen.globalAlpha = alpha / 255;
      if (angle || width < 0) {
        pen.save();
        pen.translate(x, y);
        pen.rotate((angle * Math.PI) / 180);
        pen.scale(Math.sign(width), 1);
        this.draw(number, tint, -Math.abs(width) / 2, -height / 2, Math.abs(width), height);
        pen.restore();
      } else {
        this.draw(number, tint, x - across, y - down, 2 * across, 2 * down);
      }
    }
    pen.restore();
  }

  /**
   * @param {number} number
   * @param {number} tint
   * @param {Area} box
   */
  draw(number, tint, ...box) {
    const picture = this.pictures.get(number);
    if (number === PLAIN) {
      this.pen.fillStyle = colourOf(tint);
      this.pen.fillRect(...box);
    } else if (picture) {
      this.pen.drawImage(tint === UNTINTED ? picture : this.inTint(number, picture, tint), ...box);
    }
  }

  /**
   * A copy of the picture, multiplied by a colour.
   * @param {number} number
   * @param {ImageBitmap} picture
   * @param {number} tint
   */
  inTint(number, picture, tint) {
    const key = number * (UNTINTED + 1) + tint;
    const kept = this.tinted.get(key);
    if (kept) return kept;
    if (this.tintedPixels > MOST_TINTED_PIXELS) {
      this.tinted.clear();
      this.tintedPixels = 0;
    }
    const copy = document.createElement("canvas");
    [copy.width, copy.height] = [picture.width, picture.height];
    const pen = penOf(copy);
    pen.drawImage(picture, 0, 0);
    pen.globalCompositeOperation = "multiply";
    pen.fillStyle = colourOf(tint);
    pen.fillRect(0, 0, copy.width, copy.height);
    pen.globalCompositeOperation = "destination-in";
    pen.drawImage(picture, 0, 0);
    this.tinted.set(key, copy);
    this.tintedPixels += Math.max(2000, copy.width * copy.height);
    return copy;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
function penOf(canvas, settings) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/** @param {number} tint */
function colourOf(tint) {
  return `#${tint.toString(16).padStart(6, "0")}`;
}

/**
 * @param {Area} a
 * @param {Area} b
 * @returns {Area}
 */
function overlap(a, b) {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  const [right, bottom] = [Math.min(a[0] + a[2], b[0] + b[2]), Math.min(a[1] + a[3], b[1] + b[3])];
  return [x, y, Math.max(0, right - x), Math.max(0, bottom - y)];
}
