//# allFunctionsCalledOnLoad
var o="assets/open-book-e3f01b29a1.svg";export{o as a};
