OPENQASM 3.0;
// metadata: {"scale": 1.060362232205985, "weights": [-0.4669442057154243, 0.4669442057154243, -0.008380473958687115, 0.008380473958687115, 0.5052356181930897, -0.5052356181930897, 0.30147128828910574, -0.30147128828910574, 1.0, -1.0, 0.4354386646283579, -0.4354386646283579, -0.06188777744669424, 0.06188777744669424, -0.8321395181877173, 0.8321395181877173], "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(0.7319060600917313) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(1.8263359877443288) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.026308007684279544) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate signed_terms _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_2;
  multiplexed_ry_2 _gate_q_2, _gate_q_1;
  multiplexed_ry_3 _gate_q_1, _gate_q_2, _gate_q_0;
}
gate flat_clock _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  h _gate_q_1;
  h _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.2280000000000002) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.6226049867319696) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.5674026564041363) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.9616825130998349) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-2.4560000000000004) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(1.2452099734639392) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(1.1348053128082727) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(1.9233650261996698) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-4.912000000000001) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(2.4904199469278785) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(2.2696106256165454) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(3.8467300523993395) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate qft _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  cp(1.5707963267948966) _gate_q_2, _gate_q_1;
  cp(0.7853981633974483) _gate_q_2, _gate_q_0;
  h _gate_q_1;
  cp(1.5707963267948966) _gate_q_1, _gate_q_0;
  h _gate_q_0;
  swap _gate_q_0, _gate_q_2;
}
bit[4] outcome;
qubit[1] sign;
qubit[3] clock;
qubit[2] mode;
signed_terms sign[0], mode[0], mode[1];
flat_clock clock[0], clock[1], clock[2];
eigen_evolution mode[0], mode[1], clock[0];
eigen_evolution_2 mode[0], mode[1], clock[1];
eigen_evolution_3 mode[0], mode[1], clock[2];
qft clock[0], clock[1], clock[2];
outcome[0] = measure sign[0];
outcome[1] = measure clock[0];
outcome[2] = measure clock[1];
outcome[3] = measure clock[2];
gphase(3.9269908169872423);
