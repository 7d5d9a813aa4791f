// Every kernel works on memory that the caller lays out. Addresses and strides are in bytes, and matrices are
// row-major f32 whose sides are multiples of 8.
export { cellBackward, cellForward } from "./cell";
export { multiply, packColumns, packRows } from "./multiply";
export { gatherRows, scatterRows } from "./rows";
export { softmaxGradient } from "./softmax";
export { adam, blend, sumOfSquares } from "./update";
