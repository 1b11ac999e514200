//# allFunctionsCalledOnLoad
var g="assets/glowing-star-e173da80a9.svg";export{g as a};
