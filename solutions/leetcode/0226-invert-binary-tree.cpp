// https://leetcode.com/problems/invert-binary-tree/
// Swap the children of every node. O(n).
#include <utility>

struct TreeNode {
    int val;
    TreeNode* left = nullptr;
    TreeNode* right = nullptr;
    explicit TreeNode(int value) : val(value) {}
};

class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (root != nullptr) {
            std::swap(root->left, root->right);
            invertTree(root->left);
            invertTree(root->right);
        }
        return root;
    }
};

#include "../serve.hpp"
SERVE(Solution::invertTree)
