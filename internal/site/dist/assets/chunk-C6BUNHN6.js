//# allFunctionsCalledOnLoad
var o="assets/door-82b49c69d5.svg";export{o as a};
