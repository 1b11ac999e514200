//# allFunctionsCalledOnLoad
var o="assets/crossed-swords-7d874d840c.svg";var g="assets/hourglass-not-done-5327ed7b71.svg";export{o as a,g as b};
